// What a page imports as `casement` under `casement dev`.
export * from '../../index.ts';
export { runScenes } from './hot-code.ts';
