import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CHANNEL_POINTER, DEVELOPMENT_BUILD, ENVIRONMENT } from '../../shared/automation/protocol.ts';
import { sandboxArguments } from '../../testing/electron.ts';
import { Supervisor } from './supervisor.ts';
import { type AppWatch, watchApp } from './watch-app.ts';
import type { StopWatching } from './watch.ts';

interface Development extends Omit<AppWatch, 'outDir'> {
  /** Electron's. */
  readonly executable: string;
  /** The app's command line. */
  readonly args: readonly string[];
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs an app and keeps it in step with its source, until it ends or a signal comes. Gives the exit code. */
export async function develop({ executable, args, ...app }: Development): Promise<number> {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error(
      'There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. ' +
        'Run this in a desktop session or under xvfb-run.',
    );
  }
  // Drivers look for the channel beside the development build. The files go elsewhere, as tests may replace that build.
  const pointerFolder = join(app.root, DEVELOPMENT_BUILD);
  await mkdir(pointerFolder, { recursive: true });
  const outDir = await mkdtemp(join(tmpdir(), 'casement-dev-'));
  const supervisor = new Supervisor({
    executable,
    args: [...sandboxArguments(), outDir, ...args],
    env: {
      [ENVIRONMENT.pointer]: join(pointerFolder, CHANNEL_POINTER),
      ...process.env,
      [ENVIRONMENT.source]: resolve(app.root),
      // Editors built on Electron can leave this set, which would make the app start as plain Node.
      ELECTRON_RUN_AS_NODE: undefined,
    },
  });
  // A second signal does not cut the ending short, because npm passes on a Ctrl+C that has already arrived.
  for (const signal of SIGNALS) process.on(signal, () => void supervisor.stop(128 + constants.signals[signal]));

  let stopWatching: StopWatching | undefined;
  try {
    stopWatching = await watchApp({ ...app, outDir }, (state, isMainNew) => {
      supervisor.show(state);
      if (isMainNew) supervisor.run();
    });
    return await supervisor.ended;
  } finally {
    await stopWatching?.();
    await rm(outDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
