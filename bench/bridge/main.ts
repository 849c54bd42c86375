import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { enable, initialize } from '@electron/remote/main/index.js';
import { app as electron, BrowserWindow, ipcMain, type WebContents } from 'electron';
import { runApp } from '../../main/index.ts';
import { app } from './app.ts';
import { type Peer, PEERS, type Workload, WORKLOADS } from './workloads.ts';

const WARM_UP = 2;
const SAMPLES: Readonly<Record<Workload, number>> = { burst: 6, serial: 50, large: 8 };
/** A contender that takes this long for one turn has only that turn. */
const SLOW_MS = 2000;

const host = runApp(app, { channels: { small: (row) => row, large: (bytes) => bytes } });
ipcMain.handle('echo', (_, value: unknown) => value);
ipcMain.on('port', ({ ports: [port] }) => port?.on('message', ({ data }) => port.postMessage(data)).start());
initialize();
Object.assign(globalThis, { echo: (value: unknown) => value });

const stop = host.on('window', ({ window, record }) => {
  const contents = host.browserWindowOf(window)?.webContents;
  if (!contents || record.visibility !== 'visible') return;
  stop();
  void compare(contents)
    .then(
      (samples) => ({ samples }),
      (error: unknown) => ({ samples: [], error: String(error) }),
    )
    .then((result) =>
      contents.executeJavaScript(`document.body.dataset.result = ${JSON.stringify(JSON.stringify(result))}`),
    );
});

/** The contenders share main and take turns, so that whatever else the machine does falls on both. */
async function compare(casement: WebContents): Promise<object[]> {
  const contenders = Object.entries({ casement });
  for (const peer of PEERS) contenders.push([peer, await openPeer(peer)]);
  const samples: object[] = [];
  for (const workload of WORKLOADS) {
    const slow = new Set<string>();
    for (let turn = -WARM_UP; turn < SAMPLES[workload]; turn++) {
      for (const [contender, contents] of contenders.reverse()) {
        if (slow.has(contender)) continue;
        const milliseconds = Number(await contents.executeJavaScript(`measure('${workload}')`));
        if (milliseconds > SLOW_MS) slow.add(contender);
        if (turn >= 0 || slow.has(contender)) samples.push({ contender, workload, milliseconds });
      }
    }
  }
  return samples;
}

async function openPeer(peer: Peer): Promise<WebContents> {
  const folder = electron.getAppPath();
  const { webContents } = new BrowserWindow({
    x: 0,
    y: 0,
    width: 300,
    height: 200,
    webPreferences: { preload: join(folder, 'peer-preload.cjs'), sandbox: true, contextIsolation: true },
  });
  enable(webContents);
  await webContents.loadURL('about:blank');
  await webContents.executeJavaScript(
    `var peer = '${peer}';${readFileSync(join(folder, 'peer-page.cjs'), 'utf8')};undefined`,
  );
  return webContents;
}
