import type { FileGrant, Effect, ServiceResult } from 'casement';

export interface Model {
  text: string;
}
export type Msg = { type: 'save' };
export type Payload = { file: FileGrant };
export declare const model: Model, effects: Effect<Msg>[];
export declare function isPrime(n: number): boolean;
export declare function onProgress(share: number): Msg;
export declare function onResult(result: ServiceResult<number>): Msg;
