import { defineApp } from 'casement/app';
import { app as workbench } from '../../../examples/workbench/app.ts';

/** Workbench, with a window of pictures. */
export const app = defineApp({
  ...workbench,
  scenes: { ...workbench.scenes, album: { title: 'Album', width: 360, height: 400 } },
  primary: 'album',
});
