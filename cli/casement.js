#!/usr/bin/env node
import { existsSync } from 'node:fs';

if (existsSync(new URL('main.ts', import.meta.url))) {
  // A checkout runs its TypeScript, which Node 20 cannot load by itself. An app's tsconfig has no say in it.
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: false });
  await import('./main.ts');
} else {
  await import(new URL('../dist/lib/cli/main.js', import.meta.url).href);
}
