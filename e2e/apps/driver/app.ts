import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    editor: { title: 'Editor', width: 480, height: 520, minWidth: 300, services: ['dialogs', 'files', 'fileWrites'] },
    plain: { title: 'Plain', width: 300, height: 200 },
  },
  primary: 'editor',
});
