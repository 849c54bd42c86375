import { defineApp, defineChannel, defineSettings, defineStore } from 'casement/app';
import * as z from 'zod/mini';

const nothing: { total: number; recent: readonly number[] } = { total: 0, recent: [] };

/** Each window sends what it wants done, not the state that it expects, so no change is lost to another. */
const tally = defineStore({
  initial: nothing,
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal('add'), window: z.int() }),
    z.object({ type: z.literal('reset') }),
  ]),
  update: ({ total, recent }, action) =>
    action.type === 'add' ? { total: total + 1, recent: [...recent.slice(-7), action.window] } : nothing,
});

export const settings = defineSettings({
  version: 1,
  fields: { notedAt: z.nullable(z.number()) },
  defaults: { notedAt: null },
});

export const app = defineApp({
  scenes: {
    control: { title: 'Control', width: 1040, height: 680, minWidth: 880, minHeight: 480, services: ['stores'] },
    tally: {
      title: 'Tally',
      width: 320,
      height: 240,
      minWidth: 260,
      minHeight: 200,
      maxWidth: 640,
      maxHeight: 480,
      services: ['stores'],
    },
    note: {
      title: 'Note',
      width: 440,
      height: 260,
      minWidth: 360,
      minHeight: 240,
      payload: z.object({ name: z.string().check(z.minLength(1)) }),
      key: ({ name }) => name,
    },
    palette: { title: 'Palette', width: 260, height: 200, frameless: true, parent: true, services: ['stores'] },
    about: { title: 'About', width: 360, height: 200, modal: true },
    platform: {
      title: 'Platform',
      width: 780,
      height: 760,
      minWidth: 680,
      minHeight: 320,
      key: () => 'only',
      channels: ['version'],
      services: [
        'associations',
        'clipboard',
        'dialogs',
        'files',
        'fileWrites',
        'links',
        'notifications',
        'permissions',
        'printing',
        'recentFiles',
        'secrets',
        'settings',
        'sharing',
        'tray',
      ],
    },
  },
  primary: 'control',
  stores: { tally },
  settings,
  channels: { version: defineChannel({ input: z.undefined(), output: z.string() }) },
  desktop: { permissions: ['camera'] },
  schemes: ['multi-window'],
});
