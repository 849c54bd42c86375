import { app, BrowserWindow, Menu } from 'electron';

// The peers' main process: one window, set up like Workbench's, that shows the page named by `--page`.
Menu.setApplicationMenu(null);
void app.whenReady().then(() =>
  new BrowserWindow({
    width: 1280,
    height: 800,
    useContentSize: true,
    backgroundColor: '#ffffff',
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  }).loadURL(app.commandLine.getSwitchValue('page')),
);
