import * as z from 'zod/mini';
import { defineApp, defineChannel, defineSettings, defineStore, fileGrant } from '../../shared/index.ts';

export const entry = z.object({ id: z.int(), name: z.string() });
export type Entry = z.infer<typeof entry>;

export const settings = defineSettings({
  version: 1,
  fields: { turn: z.int(), list: z.array(entry) },
  defaults: { turn: -1, list: [] },
});

/** An action replaces the list, or its first entry. */
const list = defineStore({
  initial: [] as readonly Entry[],
  action: z.union([z.array(entry), entry]),
  update: (entries, action) => (Array.isArray(action) ? action : entries.with(0, action)),
});

/** What only main can see: each answers once it holds. */
const channels = {
  folder: defineChannel({ input: z.undefined(), output: fileGrant }),
  saved: defineChannel({ input: z.string(), output: z.boolean() }),
  listed: defineChannel({ input: z.object({ id: z.string(), checked: z.boolean() }), output: z.boolean() }),
};

export const app = defineApp({
  scenes: {
    home: {
      title: 'Services',
      width: 800,
      height: 600,
      services: [
        'clipboard',
        'files',
        'fileWrites',
        'notifications',
        'permissions',
        'printing',
        'recentFiles',
        'secrets',
        'settings',
        'stores',
      ],
      channels: ['folder', 'saved', 'listed'],
    },
    other: { title: 'Other', width: 300, height: 200 },
  },
  primary: 'home',
  settings,
  stores: { list },
  channels,
  desktop: { permissions: ['camera'] },
});
