import type { FileGrant } from 'casement';

export declare const file: FileGrant, icon: Uint8Array, model: { paused: boolean };
