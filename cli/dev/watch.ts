import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createLogger, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from 'vite';
import type { BuildProblem } from '../../shared/automation/dev-protocol.ts';
import { equal } from '../../shared/equal.ts';
import type { Folders } from '../build-app.ts';
import { problemsOf } from './problems.ts';

/** An editor may save a file in several writes. */
const BUILD_DELAY_MS = 10;
const RETRY_MS = 1500;

/** Ends a watch. */
export type StopWatching = () => Promise<unknown>;

/** Builds now and after every edit. It calls back with no problems each time that the files are written, and with new problems. */
export async function watchBuild(
  { root, outDir }: Folders,
  config: InlineConfig,
  built: (problems: readonly BuildProblem[]) => void,
): Promise<StopWatching> {
  // The fix for a failed build may be in a file that the bundler does not know of: one in a new folder, a package that
  // is still to be installed, or an import of a worker's. So a failed build is tried again, by changing this file.
  const trigger = join(outDir, 'rebuild');
  const pull = (): void => writeFileSync(trigger, String(Date.now()));
  mkdirSync(outDir, { recursive: true });
  pull();
  const triggered: Plugin = {
    name: 'casement:trigger',
    buildStart() {
      this.addWatchFile(trigger);
    },
  };
  const watching: InlineConfig = {
    plugins: [triggered, keepUnchanged()],
    // Errors go to `built`.
    customLogger: { ...createLogger('warn'), error() {} },
    build: {
      watch: { buildDelay: BUILD_DELAY_MS, clearScreen: false },
      // Vite's own error for a missing package has no place in it.
      rolldownOptions: {
        cwd: root,
        onLog: (level, log, handle) => {
          if (log.code !== 'UNRESOLVED_IMPORT') return handle(level, log);
          throw Object.assign(new Error(log.message), log);
        },
      },
    },
  };
  const watcher = (await build(mergeConfig(config, watching))) as Rolldown.RolldownWatcher;

  let last: readonly BuildProblem[] = [];
  let retry: NodeJS.Timeout | undefined;
  watcher.on('event', (event) => {
    if (event.code === 'START') clearTimeout(retry);
    if (event.code === 'BUNDLE_END') built((last = []));
    if (event.code !== 'ERROR') return;
    retry = setTimeout(pull, RETRY_MS);
    const problems = problemsOf(event.error, root);
    if (!equal(problems, last)) built((last = problems));
  });
  return async () => {
    await watcher.close();
    clearTimeout(retry);
  };
}

/** Writes no file that is already there as it should be, because the running app may be reading it. */
export function keepUnchanged(): Plugin {
  return {
    name: 'casement:keep-unchanged',
    generateBundle: {
      order: 'post',
      handler({ dir = '' }, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          const path = join(dir, name);
          const content = Buffer.from(file.type === 'chunk' ? file.code : file.source);
          if (existsSync(path) && content.equals(readFileSync(path))) delete bundle[name];
        }
      },
    },
  };
}
