import { readdirSync, readFileSync } from 'node:fs';
import type { ElectronApplication, Page } from '@playwright/test';
import { contentsOf } from '../testing/playwright/contents-of.ts';

const MIB = 1024 * 1024;

/** What Linux says that a process holds. Pages that it shares with others, such as the program's code, are left out. */
function heldBy(pid) {
  const kibibytes = /^RssAnon:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1];
  return { 'private MiB': Number(kibibytes) / 1024, handles: readdirSync(`/proc/${pid}/fd`).length };
}

function inMain({ app, ipcMain, nativeTheme, screen, session, webContents, BrowserWindow }) {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc')();
  const pages = webContents.getAllWebContents();
  const emitters = [process, app, ipcMain, nativeTheme, screen, session.defaultSession];
  return {
    pids: { main: process.pid, gpu: app.getAppMetrics().find(({ type }) => type === 'GPU').pid },
    heap: process.memoryUsage().heapUsed,
    pages: pages.length,
    processes: app.getAppMetrics().length,
    watchers: process.getActiveResourcesInfo().filter((kind) => /FSEvent|StatWatcher/.test(kind)).length,
    listeners: [...emitters, ...pages, ...BrowserWindow.getAllWindows()]
      .flatMap((emitter) => emitter.eventNames().map((name) => emitter.listenerCount(name)))
      .reduce((sum, count) => sum + count),
  };
}

async function inPage(app: ElectronApplication, page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const contents = await contentsOf(app, page);
  const pid = await app.evaluate(({ webContents }, id) => webContents.fromId(id).getOSProcessId(), contents);
  return { 'heap MiB': usedSize / MIB, nodes, listeners: jsEventListeners, ...heldBy(pid) };
}

/** What main, the GPU process and some pages hold after a garbage collection, under names such as `main handles`. */
export async function resourcesOf(app: ElectronApplication, pages: Record<string, Page>) {
  const { pids, heap, ...counts } = await app.evaluate(inMain);
  const owners = { main: { 'heap MiB': heap / MIB, ...counts, ...heldBy(pids.main) }, gpu: heldBy(pids.gpu) };
  for (const [name, page] of Object.entries(pages)) owners[name] = await inPage(app, page);
  return Object.fromEntries(
    Object.entries(owners).flatMap(([owner, held]) =>
      Object.entries(held).map(([name, amount]) => [`${owner} ${name}`, Math.round(amount * 10) / 10]),
    ),
  );
}
