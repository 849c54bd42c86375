import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, windowTitled } from './fixtures.ts';

/** Runs a function in main on the BrowserWindow with this title. It cannot use anything from around it. */
export function native(app, title, work, argument?) {
  return app.evaluate(
    ({ BrowserWindow }, [wanted, source, value]) =>
      // oxlint-disable-next-line no-eval -- a function can reach main only as text
      (0, eval)(source)(
        BrowserWindow.getAllWindows().find((window) => window.getTitle() === wanted),
        value,
      ),
    [title, String(work), argument],
  );
}

/** Playwright loses a page for good when it crashes, so a restarted one is reached through main. */
export function inPage(app, title, expression) {
  return native(
    app,
    title,
    (window, code) =>
      window.webContents.isCrashed() || window.webContents.isLoading()
        ? undefined
        : window.webContents.executeJavaScript(code),
    expression,
  );
}

/** Kills a window's renderer, and waits for main to notice. */
export function killRenderer(app, title) {
  return native(app, title, ({ webContents }) => {
    const gone = new Promise((resolve) => webContents.once('render-process-gone', () => resolve(undefined)));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return gone;
  });
}

/** Puts a window's page in an endless loop, and gives its process's id. */
export function hang(app, title) {
  return native(app, title, ({ webContents }) => {
    void webContents.executeJavaScript('for (;;);');
    return webContents.getOSProcessId();
  });
}

export async function killApp(app) {
  const exited = once(app.process(), 'exit');
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await exited;
}

/** Waits until a hidden window has loaded. */
export async function waitForSpare(app) {
  const isReady = ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().some(
      ({ webContents }) => webContents.getURL().endsWith('#spare') && !webContents.isLoading(),
    );
  await expect.poll(() => app.evaluate(isReady)).toBe(true);
}

/** Once a window has appeared, a spare would be made by a timer that is older and shorter than this one. */
export function countWindowsOnceSpareIsDue(app) {
  return app.evaluate(
    ({ BrowserWindow }) => new Promise((done) => setTimeout(() => done(BrowserWindow.getAllWindows().length), 500)),
  );
}

/** All that the profile holds about windows, as text. */
export function storedWindows(folder) {
  const windows = join(folder, 'profile', 'windows');
  return readdirSync(windows)
    .filter((name) => name.endsWith('.json'))
    .map((name) => readFileSync(join(windows, name), 'utf8'))
    .join('');
}

/** Starts the multi-window example. */
export async function launchControl(launch, args = []) {
  const app = await launch('multi-window', args);
  const control = await windowTitled(app, 'Control');
  const press = (name) => control.getByRole('button', { name, exact: true }).click();
  const open = async (name, title = name) => {
    await press(name);
    return windowTitled(app, title);
  };
  const completions = control.getByRole('region', { name: 'Completions' }).getByRole('listitem');
  return {
    app,
    control,
    press,
    open,
    completions,
    rowOf: (title) =>
      control.getByRole('row').filter({ has: control.getByRole('gridcell', { name: title, exact: true }) }),
  };
}
