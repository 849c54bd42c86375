import { defineApp, defineChannel } from 'casement/app';
import * as z from 'zod/mini';

const taking = defineChannel({ input: z.string(), output: z.undefined() });

export const app = defineApp({
  scenes: { login: { title: 'Login', channels: ['check', 'connect'] } },
  primary: 'login',
  channels: { check: taking, connect: taking },
});
