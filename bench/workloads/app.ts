import { defineApp } from '../../shared/index.ts';
import { WINDOW } from './setup.ts';

const scene = { title: 'Workload', ...WINDOW };

export const app = defineApp({
  scenes: { rows: scene, 'rows-plain': scene, shapes: scene, 'form-500': scene, 'form-5000': scene },
  primary: 'rows',
});
