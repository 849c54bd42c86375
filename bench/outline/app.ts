import { defineApp } from 'casement/app';
import * as z from 'zod/mini';

/** A window with as many lines as its payload says, for an agent to read. */
export const app = defineApp({
  scenes: { home: { title: 'Outline', width: 800, height: 600, payload: z.optional(z.int()) } },
  primary: 'home',
});
