import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuildProblem, DevState, PageCode } from '../../shared/automation/dev-protocol.ts';
import { BUNDLE } from '../../shared/bundle.ts';
import { type AppBuild, buildShell, mainBuild } from '../build-app.ts';
import { ownFile } from '../own-file.ts';
import { watchPageModules } from './page-modules.ts';
import { buildPageRuntime } from './page-runtime.ts';
import { formatProblem } from './problems.ts';
import { type StopWatching, watchBuild } from './watch.ts';

export interface AppWatch extends Omit<AppBuild, 'development'> {
  /** Puts `@electron/remote` within reach of the DevTools console. */
  readonly remote: boolean;
}

const MAIN_SCRIPTS = ['../main/automation/install.ts', '../main/automation/dev/install.ts'];
const REMOTE_SCRIPTS = { main: '../main/automation/dev/remote.ts', preload: '../preload/automation/remote.ts' };

/** Builds an app now and after every edit, prints the errors, and calls back each time once all parts have been tried. */
export async function watchApp(
  { remote, ...app }: AppWatch,
  built: (state: DevState, isMainNew: boolean) => void,
): Promise<StopWatching> {
  const { root, outDir } = app;
  const pages = { root, outDir: join(outDir, BUNDLE.pages) };
  const [setCode] = await Promise.all([
    buildPageRuntime(pages),
    buildShell(app, remote ? [ownFile(REMOTE_SCRIPTS.preload)] : []),
    // Through a link, a web view gets a file as it is when it next loads it, even if the folder is made later.
    symlink(join(root, BUNDLE.web), join(outDir, BUNDLE.web), 'junction'),
  ]);

  const problems: { page?: readonly BuildProblem[]; main?: readonly BuildProblem[] } = {};
  let code: PageCode | undefined;
  let isMainNew = false;
  let printed: readonly string[] = [];
  const report = (): void => {
    if (!problems.page || !problems.main) return;
    // An error in a module that both processes import is found twice.
    const all = new Map([...problems.main, ...problems.page].map((problem) => [formatProblem(problem), problem]));
    built({ code, problems: [...all.values()] }, isMainNew);
    isMainNew = false;
    for (const text of all.keys()) if (!printed.includes(text)) console.error(text);
    if (printed.length > 0 && all.size === 0) console.log('The build has no errors now.');
    printed = [...all.keys()];
  };

  const mainScripts = [...MAIN_SCRIPTS, ...(remote ? [REMOTE_SCRIPTS.main] : [])].map(ownFile);
  const stops = await Promise.all([
    watchPageModules(pages, (next, found) => {
      if (next) setCode((code = next));
      problems.page = found;
      report();
    }),
    watchBuild(app, mainBuild(app, mainScripts), (found) => {
      isMainNew = found.length === 0;
      problems.main = found;
      report();
    }),
  ]);
  console.log(`Watching ${root}. Press Ctrl+C to stop.`);
  return () => Promise.all(stops.map((stop) => stop()));
}
