import { join } from 'node:path';
import { ROOT } from '../../scripts/root.ts';

export const BENCH: string = join(ROOT, 'bench');

/** Builds, generated files and screenshots. Git ignores it. */
export const OUT: string = join(BENCH, 'out');

export const WORKBENCH_APP: string = join(OUT, 'workbench');
export const RECORDS_APP: string = join(OUT, 'records');
export const PEERS_APP: string = join(OUT, 'peers');
export const SCREENSHOTS: string = join(OUT, 'screenshots');
