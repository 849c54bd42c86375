import { app as electron } from 'electron';
import { runApp } from '../../main/index.ts';
import { app } from './app.ts';

runApp({ ...app, primary: electron.commandLine.getSwitchValue('scene') }, { spare: false });
