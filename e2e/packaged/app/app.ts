import { defineApp, defineChannel } from 'casement/app';
import * as z from 'zod/mini';

export const ACTIONS = ['Store', 'Read', 'Check', 'Restart', 'Reject', 'Throw'] as const;

export const app = defineApp({
  scenes: { main: { title: 'Shipped', channels: ['act'] } },
  primary: 'main',
  channels: { act: defineChannel({ input: z.enum(ACTIONS), output: z.string() }) },
});
