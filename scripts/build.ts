import { relative } from 'node:path';
import { buildExample, buildSite, EXAMPLES, SITES } from './examples.ts';

const names = process.argv.length > 2 ? process.argv.slice(2) : EXAMPLES;
const sites = names.filter((name) => SITES.includes(name));
for (const folder of await Promise.all([...names.map(buildExample), ...sites.map(buildSite)]))
  console.log(`Built ${relative(process.cwd(), folder)}`);
