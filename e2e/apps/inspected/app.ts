import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    login: { title: 'Sign in', width: 320, height: 340 },
    notes: { title: 'Notes', width: 320, height: 340 },
  },
  primary: 'login',
});
