import { runScript } from './run.ts';
import { installSystemPackages, TEST_PACKAGES } from './system-packages.ts';

// For a machine where only this step runs as root, and the tests do not.
await runScript(() => installSystemPackages(TEST_PACKAGES).then(() => 0));
