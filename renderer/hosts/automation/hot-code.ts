import type { App } from '../../../shared/app.ts';
import type { PageCode } from '../../../shared/automation/dev-protocol.ts';
import type { AnyPrograms } from '../../runtime/choose-program.ts';
import type { AnyProgram } from '../../runtime/program.ts';
import type { SceneOptions } from '../run-scenes.ts';

/** What a build's `window.ts` gave to `runScenes`. */
export interface Scenes {
  readonly programs: AnyPrograms;
  readonly options?: SceneOptions;
}

let lastGiven: Scenes | undefined;

/** A browser runs a module once, and undoing an edit brings back an earlier URL. */
const scenesByEntry = new Map<string, Scenes>();

const styleLinks = new Map<string, HTMLLinkElement>();

/** Stands in for the real one, since `window.ts` runs again after every edit. */
export function runScenes(_app: App, programs: AnyPrograms, options?: SceneOptions): void {
  lastGiven = { programs, options };
}

/** Runs a build's `window.ts`, and those of its imports that the page has not run yet. One call must end before the next. */
export async function importScenes(code: PageCode | undefined): Promise<Scenes> {
  // The build's own errors say why, and a stack would only bury them.
  if (!code) throw Object.assign(new Error('The app has not been built yet.'), { stack: undefined });
  lastGiven = undefined;
  await import(/* @vite-ignore */ code.entry);
  const scenes = scenesByEntry.get(code.entry) ?? lastGiven;
  if (!scenes) throw new Error('window.ts did not call runScenes.');
  scenesByEntry.set(code.entry, scenes);
  return scenes;
}

/** A scene's program in a build. */
export async function importProgram(code: PageCode | undefined, scene: string): Promise<AnyProgram> {
  const program = await (await importScenes(code)).programs[scene]?.();
  if (!program) throw new Error(`runScenes has no program for scene "${scene}".`);
  // Main has checked the payload against the schema from which the program's payload type comes.
  return program as AnyProgram;
}

/** Leaves the page with this build's style sheets, in place of an earlier one's. */
export function linkStyles(code: PageCode | undefined): void {
  const urls = code?.assets.filter((url) => url.endsWith('.css')) ?? [];
  for (const href of urls.filter((url) => !styleLinks.has(url))) {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    styleLinks.set(href, document.head.appendChild(link));
  }
  for (const [href, link] of styleLinks) if (!urls.includes(href) && styleLinks.delete(href)) link.remove();
}
