import { join } from 'node:path';
import { app, type WebContents, type WebPreferences } from 'electron';
import { BUNDLE } from '../../shared/bundle.ts';

/**
 * Methods of a `<webview>` element that Electron runs on the guest for whatever script the embedding page has. They
 * would let it go where the app has not agreed, read or work the page, or reach the clipboard, a printer or DevTools.
 */
const ELEMENT_METHODS = [
  'loadURL',
  'downloadURL',
  'executeJavaScript',
  'insertCSS',
  'insertText',
  'replace',
  'replaceMisspelling',
  'send',
  'sendToFrame',
  'sendInputEvent',
  'findInPage',
  'capturePage',
  'print',
  'printToPDF',
  'cut',
  'copy',
  'paste',
  'pasteAndMatchStyle',
  'setUserAgent',
  'openDevTools',
  'inspectElement',
  'inspectSharedWorker',
  'inspectServiceWorker',
] as const;

/** Replaces all that the element's attributes asked for. */
export function replacePreferences(preferences: WebPreferences, partition: string, zoomFactor: number): void {
  for (const name of Object.keys(preferences)) Reflect.deleteProperty(preferences, name);
  Object.assign(preferences, {
    partition,
    zoomFactor,
    preload: join(app.getAppPath(), BUNDLE.webViewPreload),
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    spellcheck: false,
    disableDialogs: true,
    // A page that names no background expects white, whatever the app has drawn behind it.
    transparent: false,
  } satisfies WebPreferences);
}

/** Turns off what Electron would do for a guest unasked. Returns the only way left to load a URL in it. */
export function lockDownGuest(guest: WebContents): (url: string) => Promise<void> {
  const load = guest.loadURL.bind(guest);
  for (const name of ELEMENT_METHODS) {
    const refuse = (): never => {
      throw new Error(`${name} is turned off for a web view. Use its controller.`);
    };
    Object.defineProperty(guest, name, { value: refuse });
  }
  // Electron would pick the first certificate, and the first device.
  guest.on('select-client-certificate', (event, _url, _list, choose) => {
    event.preventDefault();
    // Its types leave out that it takes no certificate for an answer.
    Reflect.apply(choose, undefined, []);
  });
  guest.on('select-bluetooth-device', (event, _devices, choose) => {
    event.preventDefault();
    choose('');
  });
  // No dialog can ask the user, so the page would otherwise hold the view for ever.
  guest.on('will-prevent-unload', (event) => event.preventDefault());
  return load;
}
