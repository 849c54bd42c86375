import { expect, windowTitled } from './fixtures.ts';

/** Opens `apps/reader`. `set` merges into its model, and `expectModel` waits for part of it. */
export async function openReader(launch, args = []) {
  const app = await launch('reader', args);
  const page = await windowTitled(app, 'Reader');
  const set = (changes) =>
    page.evaluate(async (next) => {
      globalThis.set(next);
      await new Promise(requestAnimationFrame);
    }, changes);
  const expectModel = (part) => expect.poll(() => page.evaluate(() => globalThis.model)).toMatchObject(part);
  const setTheme = (source) => app.evaluate(({ nativeTheme }, next) => void (nativeTheme.themeSource = next), source);
  return { app, page, set, expectModel, setTheme };
}
