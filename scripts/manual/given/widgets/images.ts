import type { FileGrant } from 'casement';

export declare const grant: FileGrant;
