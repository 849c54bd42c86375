import { defineApp, defineChannel, defineStream, fileGrant } from 'casement/app';
import * as z from 'zod/mini';

// Main learns the port of the test's server from its environment. A page has no use for it.
const port = globalThis.process?.env['TEST_PORT'] ?? '1';
const channels = ['echo', 'hang', 'state', 'count', 'grant', 'pathOf', 'title', 'query', 'rows', 'waits'] as const;

export const app = defineApp({
  scenes: {
    home: { title: 'Home', width: 300, height: 200, channels, services: ['files'] },
    other: { title: 'Other', width: 300, height: 200, channels: ['echo', 'hang', 'query'] },
    online: {
      title: 'Online',
      width: 300,
      height: 200,
      origins: [`http://127.0.0.1:${port}`, `ws://127.0.0.1:${port}`],
    },
  },
  primary: 'home',
  channels: {
    echo: defineChannel({ input: z.union([z.string(), z.instanceof(Uint8Array)]), output: z.unknown() }),
    hang: defineChannel({ input: z.undefined(), output: z.undefined() }),
    state: defineChannel({ input: z.undefined(), output: z.object({ hanging: z.int() }) }),
    count: defineStream({ input: z.int(), item: z.int() }),
    grant: defineChannel({ input: z.undefined(), output: fileGrant }),
    pathOf: defineChannel({ input: fileGrant, output: z.boolean() }),
    title: defineChannel({ input: z.undefined(), output: z.string() }),
    query: defineChannel({ input: z.string(), output: z.unknown() }),
    rows: defineStream({ input: z.int(), item: z.int() }),
    waits: defineChannel({ input: z.undefined(), output: z.int() }),
  },
});
