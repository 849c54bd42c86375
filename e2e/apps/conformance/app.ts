import { defineApp, defineSettings } from 'casement/app';
import * as z from 'zod/mini';

export const settings = defineSettings({ version: 1, fields: { size: z.int() }, defaults: { size: 12 } });

export const app = defineApp({
  scenes: {
    probe: {
      title: 'Conformance',
      width: 640,
      height: 480,
      services: ['clipboard', 'settings', 'tray', 'dialogs', 'files', 'fileWrites', 'links'],
    },
    other: { title: 'Other' },
  },
  primary: 'probe',
  settings,
  schemes: ['probe'],
  desktop: { linkSchemes: ['probe'] },
});
