import { defineUtility } from 'casement/app';

export default defineUtility(() => ({ ask: () => 'first utility' }));
