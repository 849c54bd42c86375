import { runApp } from '../../main/index.ts';
import { app as electron } from 'electron';
import { timeOpening } from '../harness/time-opening.ts';
import { app } from './app.ts';

const host = runApp(app, { spare: !electron.commandLine.hasSwitch('cold') });
timeOpening((number) => void host.windows.open(app.scenes.record, number));
