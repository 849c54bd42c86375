import { defineApp, defineStore } from 'casement/app';
import * as z from 'zod/mini';

export const app = defineApp({
  scenes: {
    ping: { title: 'Ping', width: 420, height: 320, services: ['stores'] },
    pong: { title: 'Pong', width: 420, height: 320, services: ['stores'] },
  },
  primary: 'ping',
  stores: { rally: defineStore({ initial: 0, action: z.int(), update: (sum, amount) => sum + amount }) },
});
