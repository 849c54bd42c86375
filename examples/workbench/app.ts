import { defineApp, defineSettings, type FileGrant, fileGrant, type Scene, type SettingsOf } from 'casement/app';
import * as z from 'zod/mini';
import { tableKey, tables } from './chart/store.ts';

export const settings = defineSettings({
  version: 1,
  fields: { alignNumbers: z.boolean(), listRecent: z.boolean() },
  defaults: { alignNumbers: true, listRecent: true },
});

export type WorkbenchSettings = SettingsOf<typeof settings>;

export const app = defineApp({
  scenes: {
    home: {
      title: 'Workbench',
      width: 640,
      height: 560,
      minWidth: 540,
      minHeight: 380,
      services: ['dialogs', 'recentFiles'],
    },
    table: {
      title: 'Table',
      width: 1280,
      height: 800,
      minWidth: 520,
      minHeight: 280,
      services: ['clipboard', 'dialogs', 'files', 'recentFiles', 'settings', 'stores'],
      /** Without a file, the window shows the sample. */
      payload: z.object({ file: z.optional(fileGrant) }),
      key: ({ file }) => tableKey(file),
    },
    chart: {
      title: 'Chart',
      width: 1000,
      height: 640,
      minWidth: 640,
      minHeight: 460,
      services: ['dialogs', 'files', 'stores'],
      payload: z.object({ file: z.optional(fileGrant) }),
      key: ({ file }) => tableKey(file),
    },
    record: {
      title: 'Record',
      width: 520,
      height: 640,
      minWidth: 360,
      minHeight: 240,
      services: ['files'],
      // Once the file has changed, the same number may be another record.
      key: ({ file, number, fields }) => `${tableKey(file)}/${number}/${hashOf(JSON.stringify(fields))}`,
      payload: z.object({
        file: z.optional(fileGrant),
        /** The record's number in its file, counted from 1. */
        number: z.int(),
        fields: z.array(z.object({ name: z.string(), value: z.string() })),
      }),
    },
    notes: {
      title: 'Note',
      width: 820,
      height: 720,
      minWidth: 520,
      minHeight: 280,
      services: ['dialogs', 'files', 'fileWrites', 'recentFiles', 'settings'],
      /** Without a file, the note is a new one. */
      payload: z.object({ file: z.optional(fileGrant) }),
      key: ({ file }) => file?.id ?? crypto.randomUUID(),
    },
    settings: {
      title: 'Settings',
      width: 460,
      height: 340,
      minWidth: 420,
      minHeight: 340,
      services: ['dialogs', 'settings'],
      key: () => 'settings',
    },
  },
  primary: 'home',
  schemes: ['workbench'],
  stores: { tables },
  settings,
});

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

/** CSV and TSV files are tables, and every other file is a note. */
export function isTable({ name }: FileGrant): boolean {
  return /\.[ct]sv$/i.test(name);
}

/** The scene that opens a file. */
export function sceneFor(file: FileGrant): Scene<{ file?: FileGrant }> {
  return isTable(file) ? app.scenes.table : app.scenes.notes;
}
