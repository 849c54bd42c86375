import { defineApp, fileGrant, type FileGrant, type Effect, type ServiceResult } from 'casement';
import * as z from 'zod';

export interface Model {
  text: string;
}
export type Msg = { type: 'save' };
export type Payload = { file: FileGrant };
export declare const model: Model, effects: Effect<Msg>[];
export declare function isPrime(n: number): boolean;
export declare function onProgress(share: number): Msg;
export declare function onResult(result: ServiceResult<number>): Msg;
export const app = defineApp({
  scenes: { home: { title: 'Home' }, table: { title: 'Table', payload: z.object({ file: fileGrant }) } },
  primary: 'home',
});
