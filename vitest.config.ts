import { defineConfig } from 'vitest/config';
import { OWN_ENTRY_POINTS } from './cli/own-package.ts';

export default defineConfig({
  resolve: { alias: OWN_ENTRY_POINTS },
  test: {
    include: ['**/*.test.ts'],
    exclude: ['**/node_modules/**', '.git/**', '.casement/**', 'dist/**', 'test-results/**'],
    maxWorkers: '100%',
    // A limit is there to end a test that hangs. Those that draw whole windows take several seconds on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
