import {
  CODE_META,
  type DevState,
  HOT_LANE,
  type HotPageMethods,
  type PageCode,
} from '../../../shared/automation/dev-protocol.ts';
import { splitPort } from '../../../shared/automation/split-port.ts';
import { serve } from '../../../shared/host/automation/serve.ts';
import { SPARE } from '../../../shared/protocol.ts';
import { HotWindow } from '../../automation/hot/hot-window.ts';
import type { AnyPrograms } from '../../runtime/choose-program.ts';
import { pageExtensions } from '../../runtime/extension.ts';
import { showFailedStart } from '../failed-start.ts';
import { runPage } from '../run-scenes.ts';
import { importProgram, importScenes, linkStyles } from './hot-code.ts';
import { stopEditedWorkers } from './hot-workers.ts';

// Under `casement dev` this runs in place of the app's `window.ts`, so that a window starts even if that cannot.

/** The scene that this window has turned out to show, and the entry of the build that it last took. */
let running: { readonly scene: string; entry: string | undefined } | undefined;
let markTold: (state: DevState) => void = () => {};
const told = new Promise<DevState>((resolve) => (markTold = resolve));

/** Whatever the scene, its program comes from the build that main names, which may be newer than the page. */
const programs = new Proxy<AnyPrograms>(
  {},
  {
    get: (_, scene: string) => async () => {
      const { code } = await told;
      running = { scene, entry: code?.entry };
      return importProgram(code, scene);
    },
  },
);

async function follow(window: HotWindow, { code, problems }: DevState): Promise<void> {
  linkStyles(code);
  try {
    if (!running || !code || code.entry === running.entry) return;
    running.entry = code.entry;
    window.update(await importProgram(code, running.scene), stopEditedWorkers(code.assets));
  } catch (error) {
    window.fail(error);
  } finally {
    window.showProblems(problems);
  }
}

pageExtensions.unshift((port, started) => {
  const { bridge, automation } = splitPort(port, HOT_LANE);
  const window = started.then((driver) => new HotWindow(driver));
  let shown = Promise.resolve();
  serve<HotPageMethods>(automation, {
    show(state) {
      markTold(state);
      return (shown = shown.then(async () => follow(await window, state)));
    },
    prepareToEnd: async () => (await window).prepareToEnd(),
    restart: async () => (await window).restart(),
  });
  return bridge;
});

async function start(): Promise<void> {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=${CODE_META}]`);
  const code = meta ? (JSON.parse(decodeURIComponent(meta.content)) as PageCode) : undefined;
  linkStyles(code);
  // Whatever fails here fails again, and says so, where the window needs its program.
  const scenes = await importScenes(code).catch(() => undefined);
  if (location.hash === SPARE)
    void Promise.allSettled(Object.values(scenes?.programs ?? {}).map(async (load) => load()));
  await runPage(programs, scenes?.options);
}

start().catch(showFailedStart);
