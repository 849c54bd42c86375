import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: { scrolling: { title: 'Scrolling', width: 500, height: 400 } },
  primary: 'scrolling',
});
