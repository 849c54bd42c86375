#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The package's modules are TypeScript, which Node 20 cannot load by itself. An app's tsconfig has no say in them.
register({ tsconfig: false });
await import('./main.ts');
