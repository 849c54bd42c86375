import { runApp } from '../../main/index.ts';
import { app as electron } from 'electron';
import { measureWindows } from '../windows/measurements.ts';
import { app } from './app.ts';

const host = runApp(app, { spare: !electron.commandLine.hasSwitch('no-spare') });
measureWindows((number) => void host.windows.open(app.scenes.record, number));
