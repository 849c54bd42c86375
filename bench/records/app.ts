import { defineApp } from '../../shared/index.ts';
import * as z from 'zod/mini';
import { RECORD_WINDOW } from './content.ts';

export const app = defineApp({
  scenes: {
    home: { title: 'Home', ...RECORD_WINDOW },
    record: { title: 'Record', ...RECORD_WINDOW, payload: z.int() },
  },
  primary: 'home',
});
