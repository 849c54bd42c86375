import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { runApp } from 'casement/main';
import { app } from './app.ts';

function collectGarbage() {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc')({ type: 'major', execution: 'async' });
}

Object.assign(globalThis, { collectGarbage });
runApp(app, { spare: false });
