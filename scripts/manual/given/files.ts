import type { FileGrant, FileImport, View } from 'casement';

export declare const file: FileGrant, children: View[], imports: FileImport[];
export declare function onFileDrop(files: readonly FileGrant[]): { type: 'dropped' };
export declare function onRemove(file: FileGrant): { type: 'remove' };
export declare const onBrowse: { type: 'pick' };
