import { defineApp } from 'casement/app';

const services = [
  'clipboard',
  'dialogs',
  'links',
  'notifications',
  'tray',
  'permissions',
  'sharing',
  'printing',
  'associations',
] as const;

export const app = defineApp({
  scenes: {
    desk: { title: 'Desk', width: 400, height: 300, services },
    plain: { title: 'Plain', width: 400, height: 300 },
  },
  primary: 'desk',
  schemes: ['casement-desk'],
  desktop: { linkSchemes: ['tel'], permissions: ['camera', 'microphone'], mimeTypes: ['text/csv'] },
});
