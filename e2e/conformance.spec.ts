import { launchHeadless } from 'casement/testing';
import { app as contract } from './apps/conformance/app.ts';
import { programs } from './apps/conformance/programs.ts';
import { test, windowTitled } from './fixtures.ts';
import { inShadow } from './hosts/adapter.ts';
import { conformance } from './hosts/conformance.ts';

test.describe('the headless host', () => {
  conformance(
    test.extend({
      // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
      async host({}, use) {
        let app = launchHeadless(contract, programs);
        let ui = await app.open('probe');
        await use({
          systems: ['headless'],
          opensWindows: true,
          fill: (id, text) => ui.fill(id, text),
          press: (id) => ui.press(id),
          read: async (id) => ui.node(id).value ?? ui.node(id).text,
          setScheme: (scheme) => app.setScheme(scheme),
          async restart() {
            await app.quit();
            app = launchHeadless(contract, programs, { storage: app.storage });
            ui = await app.window('probe');
          },
        });
        await app.close();
      },
    }),
  );
});

test.describe('the Electron host', () => {
  conformance(
    test.extend({
      async host({ launch }, use) {
        let app = await launch('conformance');
        let page = await windowTitled(app, 'Conformance');
        await use({
          ...inShadow(() => page),
          systems: ['cocoa', 'win32', 'x11', 'wayland'],
          opensWindows: true,
          setScheme: (scheme) => app.evaluate(({ nativeTheme }, to) => void (nativeTheme.themeSource = to), scheme),
          async restart() {
            await Promise.all([app.waitForEvent('close'), app.evaluate((electron) => electron.app.quit())]);
            app = await launch('conformance');
            page = await windowTitled(app, 'Conformance');
          },
        });
      },
    }),
  );
});
