export { app } from '../../../examples/workbench/app.ts';
