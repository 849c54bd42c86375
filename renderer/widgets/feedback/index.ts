export { progress, type ProgressProps } from '../progress.ts';
