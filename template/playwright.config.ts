import { defineConfig } from '@playwright/test';

// Windows share the desktop's one keyboard focus, so tests take turns.
export default defineConfig({ testMatch: '**/*.spec.ts', workers: 1, timeout: 60_000 });
