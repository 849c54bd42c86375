import { enable, initialize } from '@electron/remote/main/index.js';
import { app } from 'electron';

// `casement dev --remote` runs this before the app's `main.ts`. What a web view shows is never let in.
initialize();
app.on('browser-window-created', (_, window) => enable(window.webContents));
