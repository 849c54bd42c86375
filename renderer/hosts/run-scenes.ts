import type { App } from '../../shared/app.ts';
import { systemClock } from '../../shared/clock.ts';
import { CONNECT, DISPOSE, portOf, SPARE } from '../../shared/protocol.ts';
import type { RendererProvider } from '../paint/renderer.ts';
import type { AnyPrograms, ScenePrograms } from '../runtime/choose-program.ts';
import { startWindow } from '../runtime/start-window.ts';
import { canvas2dProvider } from './canvas-provider.ts';
import { DomSurface } from './dom-surface.ts';
import { showFailedStart } from './failed-start.ts';
import { warmUp } from './warm-up.ts';

export interface SceneOptions {
  /** Tried in order. The default is Canvas 2D. */
  readonly renderers?: readonly RendererProvider<DomSurface>[];
}

/** Runs the program of whichever scene this window shows. Call it once, at the top level of `window.ts`. */
export function runScenes<A extends App>(_app: A, programs: ScenePrograms<NoInfer<A>>, options?: SceneOptions): void {
  runPage(programs, options).catch(showFailedStart);
}

/** Connects to main, and resolves once the window has drawn. */
export async function runPage(
  programs: AnyPrograms,
  { renderers: providers = [canvas2dProvider] }: SceneOptions = {},
): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  window.postMessage(CONNECT, '/', [port2]);

  const isSpare = location.hash === SPARE;
  if (isSpare) {
    // A spare cannot know which scene it will show. Whatever fails here fails again, and says so, where it is needed.
    void Promise.allSettled(Object.values(programs).map(async (load) => load()));
    await Promise.allSettled([warmUp(providers)]);
  }

  const surface = new DomSurface();
  const port = portOf(port1, () => port1.close());
  const starting = startWindow({ port, surface, providers, programs, clock: systemClock });
  port1.start();
  const driver = await starting;
  surface.attach(driver);
  window.addEventListener('message', (event) => event.source === window && event.data === DISPOSE && driver.dispose());
  // Changing the URL is a navigation, which would keep main from showing the window.
  if (isSpare) requestIdleCallback(() => history.replaceState(null, '', location.pathname), { timeout: 200 });
}
