import { app, BrowserWindow, Menu } from 'electron';
import { RECORD_WINDOW } from '../records/content.ts';
import { measureWindows } from '../windows/measurements.ts';

// The peers' main process. Its windows are set up like Casement's, and show the page named by `--page`
// at `--size`.
const page = app.commandLine.getSwitchValue('page');

function open(url: string, size: { width: number; height: number }): void {
  const window = new BrowserWindow({
    ...size,
    useContentSize: true,
    show: false,
    backgroundColor: '#ffffff',
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.once('ready-to-show', () => window.show());
  void window.loadURL(url);
}

Menu.setApplicationMenu(null);
if (app.commandLine.hasSwitch('measure')) measureWindows((number) => open(`${page}?${number}`, RECORD_WINDOW));
const [width = 1280, height = 800] = app.commandLine.getSwitchValue('size').match(/\d+/g)?.map(Number) ?? [];
void app.whenReady().then(() => open(page, { width, height }));
