import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { ownFile } from './own-file.ts';

const NAME = 'casement:line-breaker';

/**
 * `linebreak` unpacks its tables as it loads, which would add 10 ms to every window, and ASCII never needs them. The
 * bundler puts off the code of a module that is only required.
 */
export function lineBreakerOnDemand(): Plugin {
  const user = ownFile('../renderer/text/line-breaks.ts');
  const library = JSON.stringify(fileURLToPath(import.meta.resolve('linebreak')));
  return {
    name: NAME,
    enforce: 'pre',
    resolveId: { filter: { id: /^linebreak$/ }, handler: (_, from) => (from === user ? `\0${NAME}` : undefined) },
    load: {
      filter: { id: new RegExp(NAME) },
      handler: () => `export function LineBreaker(text) { return new (require(${library}).LineBreaker)(text); }`,
    },
  };
}
