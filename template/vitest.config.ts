import { defineConfig } from 'vitest/config';

// An app that does not settle fails after 30 s, with an error that names the busy windows.
export default defineConfig({ test: { include: ['**/*.test.ts'], testTimeout: 60_000 } });
