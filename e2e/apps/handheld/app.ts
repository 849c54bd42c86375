import { defineApp, defineChannel } from 'casement/app';
import * as z from 'zod/mini';

export const app = defineApp({
  scenes: { handheld: { title: 'Handheld', width: 420, height: 640, channels: ['lookup'] } },
  primary: 'handheld',
  channels: { lookup: defineChannel({ input: z.string(), output: z.string() }) },
});
