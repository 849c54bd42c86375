import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: { writes: { title: 'Writes', width: 900, height: 500 } },
  primary: 'writes',
});
