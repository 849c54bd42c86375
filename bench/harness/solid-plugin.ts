import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { BENCH } from './folders.ts';

interface Babel {
  transformSync(code: string, options: object): { code: string };
}

/** Runs Solid's compiler on the peers whose names end in `-solid.tsx`. It leaves the types for Vite to strip. */
export const solidPlugin: Plugin = {
  name: 'solid',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('-solid.tsx')) return undefined;
    // Babel is one of the peers' packages, which may not be installed when this file is checked.
    const babel = createRequire(join(BENCH, 'package.json'))('@babel/core') as Babel;
    return babel.transformSync(code, { cwd: BENCH, presets: ['solid'], parserOpts: { plugins: ['jsx', 'typescript'] } })
      .code;
  },
};
