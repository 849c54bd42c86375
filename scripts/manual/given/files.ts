import { defineApp, fileGrant, type FileGrant, type FileImport, type View } from 'casement';
import * as z from 'zod';

export declare const file: FileGrant, children: View[], imports: FileImport[];
export declare function onFileDrop(files: readonly FileGrant[]): { type: 'dropped' };
export declare function onRemove(file: FileGrant): { type: 'remove' };
export declare const onBrowse: { type: 'pick' };
export const app = defineApp({
  scenes: { home: { title: 'Home' }, table: { title: 'Table', payload: z.object({ file: fileGrant }) } },
  primary: 'home',
});
