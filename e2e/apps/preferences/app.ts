import { defineApp, defineSettings } from 'casement/app';
import * as z from 'zod/mini';

export const settings = defineSettings({ version: 1, fields: { size: z.int() }, defaults: { size: 12 } });

export const app = defineApp({
  scenes: { main: { title: 'Preferences', services: ['settings', 'secrets'] } },
  primary: 'main',
  settings,
});
