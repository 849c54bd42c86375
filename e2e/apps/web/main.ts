import { join } from 'node:path';
import { runApp, type WebViewPolicy } from 'casement/main';
import { menuBars } from '../../../main/menus/window-menus.ts';
import { app } from './app.ts';

const { TEST_ORIGIN: origin, TEST_DOWNLOADS: downloads } = process.env;

const generous: WebViewPolicy = {
  popUp: () => true,
  download: ({ fileName }) => join(downloads ?? '', fileName),
  permission: ({ permission }) => permission === 'notifications',
};

const host = runApp(app, {
  webViews: {
    ...(origin && { navigate: ({ url }) => url.origin === origin && url.pathname !== '/forbidden' }),
    ...(downloads && generous),
  },
});

Object.assign(globalThis, { openScene: (id: keyof typeof app.scenes) => host.windows.open(app.scenes[id]) });
Object.assign(globalThis, {
  chooseInMenu: (id: string) => menuBars.get(host.browserWindowOf(1))?.menu?.getMenuItemById(id)?.click(),
});
