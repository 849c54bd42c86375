import * as z from 'zod/mini';
import { defineApp, defineChannel } from '../../shared/index.ts';

const row = z.object({ id: z.int(), name: z.string() });
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

export const app = defineApp({
  scenes: { home: { title: 'Bridge', width: 300, height: 200, channels: ['small', 'large'] } },
  primary: 'home',
  channels: {
    small: defineChannel({ input: row, output: row }),
    large: defineChannel({ input: bytes, output: bytes }),
  },
});
