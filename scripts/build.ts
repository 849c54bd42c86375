import { relative } from 'node:path';
import { buildExample, EXAMPLES } from './examples.ts';

const names = process.argv.length > 2 ? process.argv.slice(2) : EXAMPLES;
for (const folder of await Promise.all(names.map(buildExample)))
  console.log(`Built ${relative(process.cwd(), folder)}`);
