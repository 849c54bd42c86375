import { defineApp } from '../../shared/index.ts';
import { WINDOW } from './content.ts';

export const app = defineApp({
  scenes: { counter: { title: 'Counter', ...WINDOW }, form: { title: 'Form', ...WINDOW } },
  primary: 'counter',
});
