import { runScenes } from '../../renderer/index.ts';
import { app } from './app.ts';
import { formProgram } from './form.ts';
import { plainRows, virtualRows } from './rows.ts';
import { shapesProgram } from './shapes.ts';

runScenes(app, {
  rows: () => virtualRows,
  'rows-plain': () => plainRows,
  shapes: () => shapesProgram,
  'form-500': () => formProgram(500),
  'form-5000': () => formProgram(5000),
});
