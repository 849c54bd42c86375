import { defineApp, defineChannel, fileGrant } from 'casement/app';
import * as z from 'zod/mini';

export const app = defineApp({
  scenes: {
    home: { title: 'Home', width: 560, height: 420, channels: ['greet', 'ask'] },
    note: { title: 'Note', width: 320, height: 200 },
    draft: { title: 'Draft', width: 320, height: 200, payload: z.object({ file: fileGrant }), services: ['files'] },
  },
  primary: 'home',
  channels: {
    greet: defineChannel({ input: z.undefined(), output: z.string() }),
    ask: defineChannel({ input: z.undefined(), output: z.string() }),
  },
});
