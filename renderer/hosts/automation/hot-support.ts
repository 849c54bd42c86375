// What the code that `casement dev` adds to an app's modules calls.
export { nameWidget } from '../../automation/hot/name-widget.ts';
export { hotWorker } from './hot-workers.ts';
