import { defineWorker } from 'casement';

export default defineWorker(() => {
  let calls = 0;
  return { next: () => `first worker, call ${++calls}` };
});
