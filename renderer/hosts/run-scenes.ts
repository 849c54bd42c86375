import type { App } from '../../shared/app.ts';
import { systemClock } from '../../shared/clock.ts';
import { messageOf } from '../../shared/errors.ts';
import { CONNECT, DISPOSE, portOf, SPARE } from '../../shared/protocol.ts';
import type { RendererProvider } from '../paint/renderer.ts';
import type { ScenePrograms } from '../runtime/choose-program.ts';
import { startWindow } from '../runtime/start-window.ts';
import { canvas2dProvider } from './canvas-provider.ts';
import { DomSurface } from './dom-surface.ts';

export interface SceneOptions {
  /** Tried in order. The default is Canvas 2D. */
  readonly renderers?: readonly RendererProvider<DomSurface>[];
}

/** Runs the program of whichever scene this window shows. Call it once, at the top level of `window.ts`. */
export function runScenes<A extends App>(
  _app: A,
  programs: ScenePrograms<NoInfer<A>>,
  { renderers = [canvas2dProvider] }: SceneOptions = {},
): void {
  const { port1, port2 } = new MessageChannel();
  window.postMessage(CONNECT, '/', [port2]);
  port1.start();

  // A spare cannot know which scene it will show. One that fails to load says so in the window that needs it.
  if (location.hash === SPARE)
    void Promise.allSettled(Object.values<() => unknown>(programs).map(async (load) => load()));

  const surface = new DomSurface();
  startWindow({
    port: portOf(port1, () => port1.close()),
    surface,
    providers: renderers,
    programs,
    clock: systemClock,
  }).then(
    (driver) => {
      surface.attach(driver);
      if (location.hash === SPARE) history.replaceState(null, '', location.pathname);
      window.addEventListener(
        'message',
        (event) => event.source === window && event.data === DISPOSE && driver.dispose(),
      );
    },
    (error: unknown) => {
      // With no renderer there is nothing to draw an error panel with.
      document.body.textContent = `This window could not start. ${messageOf(error)}`;
      reportError(error);
    },
  );
}
