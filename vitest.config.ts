import { defineConfig } from 'vitest/config';
import { OWN_ENTRY_POINTS } from './cli/own-package.ts';

/**
 * Files share their worker's modules, because loading and warming up the runtime for each would take longer than the tests.
 * These mock a module, or change the process in a way that lasts, so each gets a process of its own.
 */
const ISOLATED = ['**/*.isolated.test.ts'];

export default defineConfig({
  resolve: { alias: OWN_ENTRY_POINTS },
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: ['**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    exclude: ['**/node_modules/**', '.git/**', '.casement/**', 'dist/**', 'test-results/**'],
    maxWorkers: '100%',
    restoreMocks: true,
    unstubEnvs: true,
    // A limit is there to end a test that hangs. Those that draw whole windows take several seconds on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
