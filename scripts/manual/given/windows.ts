import type { FileGrant } from 'casement';

export interface Model {
  edited: boolean;
  isAsking: boolean;
  file: FileGrant;
  draft: string;
}
export type Msg = { type: 'ask' } | { type: 'answer'; discard: boolean };
export declare const scenes: { home: { title: string } };
export declare function modelFrom(kept: { file: FileGrant; draft: string }): Model;
