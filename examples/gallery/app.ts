import { defineApp } from 'casement/app';

export const app = defineApp({
  scenes: {
    gallery: {
      title: 'Gallery',
      width: 1040,
      height: 720,
      minWidth: 640,
      minHeight: 400,
      services: ['clipboard', 'settings', 'webViews'],
    },
  },
  primary: 'gallery',
});
