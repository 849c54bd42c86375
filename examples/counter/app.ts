import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: { counter: { title: 'Counter', width: 360, height: 200 } },
  primary: 'counter',
});
