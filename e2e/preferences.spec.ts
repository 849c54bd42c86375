import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { violations } from './axe.ts';
import { activate } from './desktop.ts';
import { expect, test, titles, windowTitled } from './fixtures.ts';
import { capture, colorAt } from './pixels.ts';
import { killApp, waitForSpare } from './windows.ts';

const backgrounds = (app) =>
  app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.getBackgroundColor().toLowerCase()),
  );

test('a saved theme and setting survive a kill, and the next launch never shows the defaults', async ({ launch }) => {
  const first = await launch('preferences');
  const page = await windowTitled(first, 'Preferences');
  expect(await page.evaluate(() => run((env) => env.theme.set('dark')))).toEqual({ status: 'success' });
  await first.evaluate(() => host.settings.set(settings, { size: 20 }));
  await killApp(first);

  const app = await launch('preferences');
  const views = await (await windowTitled(app, 'Preferences')).evaluate(() => globalThis.views);
  expect(views).toMatchObject([{ size: 20, scheme: 'dark', preference: 'dark' }]);
  expect(await app.evaluate(() => [firstSource, host.settings.get(settings)])).toEqual(['dark', { size: 20 }]);
  expect(await backgrounds(app)).toEqual(['#141518']);
});

test('the desktop’s high contrast and reduced motion are there from the first view', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  mkdirSync(join(folder, 'gtk-3.0'));
  const gtk = '[Settings]\ngtk-theme-name=HighContrast\ngtk-enable-animations=0\n';
  writeFileSync(join(folder, 'gtk-3.0', 'settings.ini'), gtk);
  const app = await launch('preferences', [], { XDG_CONFIG_HOME: folder });
  const page = await windowTitled(app, 'Preferences');
  expect(await page.evaluate(() => views[0])).toMatchObject({ highContrast: true, reducedMotion: true });
  expect(await app.evaluate(() => heard.at(-1))).toMatchObject({ highContrast: true, reducedMotion: true });

  await page.evaluate(() => run((env) => env.theme.set('dark')));
  await expect.poll(() => page.evaluate(() => views.at(-1).background)).toBe('#000000');
  await expect.poll(() => backgrounds(app)).toEqual(['#000000']);
  await expect.poll(async () => colorAt(await capture(app), 300, 300)).toBe('#000000');
});

test('an open window follows the desktop’s dark, high contrast and reduced motion', async ({ launch, file }) => {
  test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
  const desktop = (theme, animations) =>
    file('xsettings', `Net/ThemeName "${theme}"\nGtk/EnableAnimations ${animations}\n`);
  const daemon = spawn('xsettingsd', ['--config', desktop('Adwaita', 1)]);
  try {
    const app = await launch('preferences');
    const page = await windowTitled(app, 'Preferences');
    const seen = () => page.evaluate(() => views.at(-1));
    const change = (...values) => desktop(...values) && daemon.kill('SIGHUP');
    expect(await seen()).toMatchObject({ scheme: 'light', highContrast: false, reducedMotion: false });
    change('Adwaita', 0);
    const isAnimated = ({ systemPreferences }) => systemPreferences.getAnimationSettings().shouldRenderRichAnimation;
    await expect.poll(() => app.evaluate(isAnimated)).toBe(false);
    // Another window takes the focus, and gives it back as it goes.
    await app.evaluate(async ({ BrowserWindow }) => {
      const other = new BrowserWindow({ show: false });
      await new Promise((resolve) => other.once('focus', resolve).show());
      other.destroy();
    });
    await expect.poll(seen).toMatchObject({ reducedMotion: true });
    change('HighContrastInverse', 0);
    await expect.poll(seen).toMatchObject({ scheme: 'dark', highContrast: true });
    await expect.poll(() => backgrounds(app)).toEqual(['#000000']);
  } finally {
    daemon.kill();
  }
});

test.describe(() => {
  test.use({ spare: true });

  test('Workbench opens one settings window, whose theme reaches every window and the spare', async ({ launch }) => {
    test.skip(process.platform !== 'linux', 'It needs the Linux desktop.');
    const app = await launch('workbench');
    const home = await windowTitled(app, 'Workbench');
    await home.getByRole('button', { name: 'Settings' }).click();
    const page = await windowTitled(app, 'Settings');
    await activate('Workbench');
    await home.getByRole('button', { name: 'Settings' }).click();
    await expect
      .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow()?.title))
      .toBe('Settings');
    expect(await titles(app)).toEqual(['Settings', 'Workbench']);
    await waitForSpare(app);

    await expect(page.getByRole('radio', { name: 'System' })).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(page.getByRole('radio', { name: 'Dark', checked: true })).toBeFocused();
    await expect.poll(() => backgrounds(app)).toEqual(['#141518', '#141518', '#141518']);
    await expect.poll(async () => colorAt(await capture(app), 4, 4)).toBe('#1a1b1f');

    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await expect(page.getByRole('switch', { name: 'Align numbers to the right', checked: false })).toBeFocused();
    expect(await violations(page)).toEqual([]);
  });
});
