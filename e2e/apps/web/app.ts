import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    plain: { title: 'Plain', width: 200, height: 100 },
    browser: { title: 'Browser', width: 700, height: 560, frameless: true, services: ['webViews'] },
  },
  primary: 'browser',
});
