import { defineWorker } from 'casement';
import { reach } from './reach.ts';

export default defineWorker(() => ({ reach }));
