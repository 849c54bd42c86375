import { describe, expect, test } from 'vitest';
import { desktopEntryPaths, planAssociation } from './association-rules.ts';
import { allowedUrl } from '../../../shared/link-rules.ts';
import { permissionsFor, permissionState } from './permission-rules.ts';
import { notificationBody, trayTooltip } from './plain-text.ts';
import { windowSystem } from './window-system.ts';

describe('links', () => {
  test('are put in normal form, with nothing that could end an argument', () => {
    expect(allowedUrl(' HTTPS://A.invalid/a b')).toBe('https://a.invalid/a%20b');
    expect(allowedUrl('tel:1" --x', ['TEL'])).toBe('tel:1%22%20--x');
  });

  test.each(['file:///a', 'C:\\a.exe'])('never name a file, even if listed: %s', (url) => {
    expect(() => allowedUrl(url, ['file', 'c'])).toThrow('may not name a file');
  });

  test('are not quoted in errors', () => {
    expect(() => allowedUrl('ftp://me:secret@a.invalid')).toThrow(/^(?!.*secret).*"ftp:"/);
  });
});

test('text is escaped only where it would be interpreted', () => {
  expect(notificationBody('<a> &', ['body', 'body-markup'])).toBe('&lt;a&gt; &amp;');
  expect(notificationBody('<a> &', ['body'])).toBe('<a> &');
  expect(['mac', 'windows', 'linux'].map((os) => trayTooltip('R&D', os))).toEqual(['R&D', 'R&&&D', 'R&D']);
});

describe('associations', () => {
  const app = { schemes: ['Mine'], desktop: { mimeTypes: ['text/csv'] } };

  test.each([
    ['linux', '/app', { mimeType: 'x-scheme-handler/mine' }],
    ['mac', undefined, { scheme: 'mine', args: [] }],
    ['windows', undefined, { scheme: 'mine', args: ['--'] }],
    ['windows', 'C:\\app', { scheme: 'mine', args: ['C:\\app', '--'] }],
  ])('take only the app’s own schemes on %s', (os, appPath, plan) => {
    expect(planAssociation(app, { scheme: 'mine' }, os, appPath)).toEqual(plan);
    expect(() => planAssociation(app, { scheme: 'https' }, os, appPath)).toThrow('not one of');
  });

  test('take listed file types, and only on Linux', () => {
    expect(planAssociation(app, { mimeType: 'text/csv' }, 'linux')).toEqual({ mimeType: 'text/csv' });
    expect(() => planAssociation(app, { mimeType: 'text/html' }, 'linux')).toThrow('desktop.mimeTypes');
    for (const os of ['mac', 'windows'])
      expect(() => planAssociation(app, { mimeType: 'text/csv' }, os)).toThrow('installer');
  });

  test('find a desktop entry in the default folders', () => {
    expect(desktopEntryPaths('a.desktop', {}, '/home/me')).toEqual(
      ['/home/me/.local/share', '/usr/local/share', '/usr/share'].map((folder) => `${folder}/applications/a.desktop`),
    );
  });
});

describe('permissions', () => {
  test('cover the camera and the microphone, but not the screen or anything unknown', () => {
    expect(permissionsFor('media', ['audio', 'video'])).toEqual(['microphone', 'camera']);
    expect([permissionsFor('media'), permissionsFor('media', ['unknown']), permissionsFor('usb')]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test.each([
    ['mac', 'granted', undefined, 'granted'],
    ['mac', 'not-determined', undefined, 'prompt'],
    ['mac', 'restricted', true, 'denied'],
    ['windows', 'granted', undefined, 'prompt'],
    ['windows', 'denied', true, 'denied'],
    ['linux', undefined, true, 'granted'],
    ['linux', undefined, false, 'denied'],
  ])('on %s, with the system saying %s and the user %s, are %s', (os, system, answer, state) => {
    expect(permissionState(os, system, answer)).toBe(state);
  });
});

test.each([
  ['mac', {}, 'cocoa'],
  ['windows', {}, 'win32'],
  ['linux', {}, 'wayland'],
  ['linux', { platform: 'x11' }, 'x11'],
  ['linux', { sessionType: 'x11' }, 'x11'],
  ['linux', { electronMajor: 33 }, 'x11'],
  ['linux', { electronMajor: 33, hint: 'auto' }, 'wayland'],
])('the window system on %s with %o is %s', (os, choice, system) => {
  expect(windowSystem(os, { platform: '', hint: '', sessionType: 'wayland', electronMajor: 45, ...choice })).toBe(
    system,
  );
});
