import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    files: { title: 'Files', width: 520, height: 520, services: ['dialogs', 'files', 'fileWrites', 'recentFiles'] },
  },
  primary: 'files',
});
