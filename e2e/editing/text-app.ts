import { expect, test as base, windowTitled, withFolder, withLauncher } from '../fixtures.ts';

export const test = base.extend({
  /** One `text` app for all of a worker's tests. A test that fails ends its worker, and so this too. */
  running: [
    async ({ web }, use) => {
      const errors = [];
      const run = async (launch) => {
        const app = await launch('text');
        await use({ app, page: await windowTitled(app, 'Text'), errors });
      };
      await withFolder((folder) => withLauncher({ folder, web, errors }, run));
    },
    { scope: 'worker' },
  ],

  /** That app with a new model and new controls, and ways to compose in it and to read its model. */
  async text({ running: { app, page, errors } }, use) {
    const old = await page.getByTestId('line').elementHandle();
    await page.evaluate(() => globalThis.startAgain());
    await page.waitForFunction((element) => !element.isConnected, old);
    const session = await page.context().newCDPSession(page);
    await use({
      app,
      page,
      session,
      /** Shows each text in turn as the composition. */
      async compose(...texts) {
        for (const text of texts)
          await session.send('Input.imeSetComposition', {
            text,
            selectionStart: text.length,
            selectionEnd: text.length,
          });
      },
      commit: (text) => session.send('Input.insertText', { text }),
      async press(...keys) {
        for (const key of keys) await page.keyboard.press(key);
      },
      valueOf: (id) => page.evaluate((name) => String(globalThis.model[name] ?? globalThis.model.doc), id),
    });
    await session.detach();
    expect(errors).toEqual([]);
  },
});

/** About a megabyte, in lines that wrap. */
export const LONG = Array.from({ length: 12_000 }, (_, n) => `Line ${n} ${'of some length '.repeat(5)}ends`).join('\n');
