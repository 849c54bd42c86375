import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Accessibility, Electron } from '../harness/benchmark.ts';
import { OUT } from '../harness/folders.ts';
import { withApp } from '../harness/launch.ts';
import { type Contender, prepare } from './contenders.ts';
import { EDITOR } from './typist.ts';

/** Milliseconds until the document is on screen. */
export interface Opening {
  readonly fromLaunch: number;
  /** From the making of its window, which leaves out the start of Electron and of the app's main code. */
  readonly fromWindow: number;
}

const [HOOK, PROBE] = [join(OUT, 'typing', 'hook.cjs'), join(OUT, 'typing', 'probe.cjs')];

/** Runs in main before any contender's own code. Electron 35 replaced `setPreloads`. */
const HOOK_SOURCE = `
const { app } = require('electron');
const filePath = ${JSON.stringify(PROBE)};
app.on('session-created', (session) =>
  session.registerPreloadScript ? session.registerPreloadScript({ type: 'frame', filePath }) : session.setPreloads([filePath]));
app.once('browser-window-created', (_, window) => {
  const made = Date.now();
  window.once('show', () =>
    window.webContents.executeJavaScript('void Object.assign(document.body.dataset, ' + JSON.stringify({ made, shown: Date.now() }) + ')'));
});`;

/** A canvas has no paint timing, so a dot joins the frame in which the editor gets its text, and reports when that is presented. */
const probeSource = (start: string): string => `
const observer = new MutationObserver(() => {
  const editor = document.querySelector('${EDITOR}');
  if (!(editor?.value ?? editor?.textContent)?.startsWith(${JSON.stringify(start)})) return;
  observer.disconnect();
  const dot = Object.assign(document.createElement('div'), { textContent: '.', elementTiming: 'dot' });
  dot.style.cssText = 'position: fixed; top: 0; z-index: 1';
  document.body.append(dot);
  new PerformanceObserver((list) => {
    document.body.dataset.presented = Date.now() - performance.now() + list.getEntries()[0].startTime;
  }).observe({ type: 'element' });
});
observer.observe(document, { subtree: true, childList: true });`;

/** Launches a contender on its document. */
export async function timeToText(
  electron: Electron,
  contender: Contender,
  accessibility: Accessibility,
): Promise<Opening> {
  const { args, text } = await prepare(contender);
  await writeFile(HOOK, HOOK_SOURCE);
  await writeFile(PROBE, probeSource(text.slice(0, 60)));
  const start = Date.now();
  return withApp(electron, { name: contender.name, args: ['-r', HOOK, ...args], accessibility }, async (page) => {
    await page.waitFor('body[data-shown][data-presented]');
    const time = z.coerce.number();
    const times = await page.evaluate(
      '({ ...document.body.dataset })',
      z.object({ made: time, shown: time, presented: time }),
    );
    const end = Math.max(times.shown, times.presented);
    return { fromLaunch: end - start, fromWindow: end - times.made };
  });
}
