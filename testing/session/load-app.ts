import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { createRunnableDevEnvironment, resolveConfig } from 'vite';
import { ESModulesEvaluator } from 'vite/module-runner';
import * as library from '../../renderer/index.ts';
import type { AnyPrograms } from '../../renderer/runtime/choose-program.ts';
import type { App } from '../../shared/app.ts';
import { messageOf } from '../../shared/errors.ts';
import * as contract from '../../shared/index.ts';
import { SessionError } from './session-error.ts';

/** What an app's `window.ts` gave to `runScenes`. */
export interface LoadedApp {
  readonly app: App;
  readonly programs: AnyPrograms;
  /** Frees the app's modules. */
  unload(this: void): Promise<void>;
}

/**
 * Runs an app's `window.ts` in this process, from its source as it is now. No build replaces its workers, so they share
 * this thread.
 */
export async function loadApp(folder: string): Promise<LoadedApp> {
  let scenes: Omit<LoadedApp, 'unload'> | undefined;
  const runScenes = (app: App, programs: AnyPrograms): void => void (scenes = { app, programs });
  // The app must share this copy of Casement with the host, which knows errors and views by their identity.
  const provided: Record<string, object> = { casement: { ...library, runScenes }, 'casement/app': contract };
  const evaluator = new ESModulesEvaluator();
  evaluator.runExternalModule = async (id): Promise<unknown> =>
    provided[id] ?? withAllNames((await import(/* @vite-ignore */ id)) as object);

  const headless = {
    consumer: 'server' as const,
    dev: { moduleRunnerTransform: true },
    resolve: { builtins: Object.keys(provided) },
  };
  const config = await resolveConfig(
    {
      root: folder,
      configFile: false,
      envDir: false,
      publicDir: false,
      logLevel: 'silent',
      environments: { headless },
    },
    'serve',
  );
  const environment = createRunnableDevEnvironment('headless', config, {
    hot: false,
    runnerOptions: { hmr: false, evaluator },
  });
  await environment.init();
  const entry = join(folder, 'window.ts');
  try {
    await environment.runner.import(entry);
    if (!scenes) throw new Error('It must call runScenes(app, programs) at its top level.');
    // Loading every scene now reports a broken one at once, and keeps later edits out of an app that is running.
    await Promise.all(Object.values(scenes.programs).map(async (load) => load()));
    return { ...scenes, unload: () => environment.close() };
  } catch (error) {
    await environment.close();
    throw new SessionError('load-failed', `${entry} did not load. ${stripVTControlCharacters(messageOf(error))}`);
  }
}

/** Node finds only some of the names that a CommonJS package exports, where a build finds all. */
function withAllNames(module: { readonly default?: unknown }): object {
  const exported: object = new Object(module.default);
  return Object.keys(exported).every((name) => name in module) ? module : { ...exported, ...module };
}
