import { test as base, windowTitled } from '../fixtures.ts';

export const test = base.extend({
  /** The `text` app with a new model and new controls, and ways to compose in it and to read its model. */
  async text({ keep }, use) {
    const { app } = await keep('text');
    const page = await windowTitled(app, 'Text');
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
  },
});

/** About a megabyte, in lines that wrap. */
export const LONG = Array.from({ length: 12_000 }, (_, n) => `Line ${n} ${'of some length '.repeat(5)}ends`).join('\n');
