import { defineApp, defineSettings } from 'casement/app';
import * as z from 'zod/mini';

/** The todos are kept here and not in the window's checkpoint, which goes when the user closes the window. */
export const saved = defineSettings({
  version: 1,
  fields: { todos: z.readonly(z.array(z.object({ id: z.int(), title: z.string(), completed: z.boolean() }))) },
  defaults: { todos: [] },
});

export const app = defineApp({
  scenes: {
    todos: { title: 'TodoMVC', width: 640, height: 600, minWidth: 480, minHeight: 320, services: ['settings'] },
  },
  primary: 'todos',
  settings: saved,
});
