import { runApp } from 'casement/main';
import { app as electron, nativeTheme } from 'electron';
import { probeKeychain } from '../../../main/services/secrets.ts';
import { app, settings } from './app.ts';

electron.once('browser-window-created', () => Object.assign(globalThis, { firstSource: nativeTheme.themeSource }));
const host = runApp(app);
const heard = [];
host.on('appearance', ({ appearance }) => heard.push(appearance));
const early = process.env['TEST_SECRET'] && host.secrets.get(process.env['TEST_SECRET']);
Object.assign(globalThis, { host, heard, early, settings, probeKeychain });
