import { defineApp, defineStore } from 'casement/app';
import * as z from 'zod/mini';

/** The ids of the steps that are done. A store lives in the main process, so every window sees the same state. */
const done = defineStore<readonly string[], { id: string; isDone: boolean }>({
  initial: [],
  action: z.object({ id: z.string(), isDone: z.boolean() }),
  update: (ids, { id, isDone }) => [...ids.filter((each) => each !== id), ...(isDone ? [id] : [])],
});

/** What both processes know of the app. A scene is a kind of window. */
export const app = defineApp({
  scenes: {
    checklist: { title: 'Checklist', width: 520, height: 420, minWidth: 440, minHeight: 420, services: ['stores'] },
    summary: {
      title: 'Summary',
      width: 320,
      height: 220,
      minWidth: 260,
      minHeight: 200,
      services: ['stores'],
      // There is one window for each key, so opening it again brings it to the front.
      key: () => 'only',
    },
  },
  primary: 'checklist',
  stores: { done },
});
