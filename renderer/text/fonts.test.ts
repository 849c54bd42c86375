import { expect, test } from 'vitest';
import { SkiaSession } from '../../testing/skia-renderer.ts';
import { open, show } from '../headless.fixture.ts';
import { column, defineProgram, FONTS, text } from '../index.ts';
import { emojiParts } from './emoji.ts';
import { COLOUR_EMOJI, isColourful, MISSING, SCRIPTS } from './scripts.fixture.ts';
import { TextSystem } from './text-system.ts';

const size = { width: 40, height: 20 };

test.each([{}, { mono: true }, { italic: true }])(
  'every script has glyphs and emoji have colour, in %o',
  async (style) => {
    const font = { ...FONTS.body, ...style };
    const { ui, set } = await show({ content: '' }, ({ content }) => text({ font }, content), size);
    const drawn = async (content) => set({ content }).then(() => Buffer.from(ui.pixels().data));
    const pictures = new Map();
    for (const letter of [' ', MISSING, ...SCRIPTS]) {
      const picture = (await drawn(letter)).toString('base64');
      expect(letter === MISSING ? undefined : pictures.get(picture), letter).toBeUndefined();
      pictures.set(picture, letter);
    }
    for (const emoji of COLOUR_EMOJI) expect(isColourful(await drawn(emoji)), emoji).toBe(true);
    expect(isColourful(await drawn('™'))).toBe(false);
  },
);

test('italic is a face of its own, and mono has letters of one width', () => {
  const { text: system } = new SkiaSession();
  const width = (string, style) => system.width(string, { ...FONTS.body, ...style });
  // Slanting the upright face would leave its widths as they are.
  expect(width('afgae', { italic: true })).not.toBe(width('afgae', {}));
  expect(width('iiii', { mono: true })).toBe(width('WWWW', { mono: true }));
});

test('a line that is drawn in parts keeps its order around an emoji', () => {
  const parts = (line, direction) => emojiParts(line, direction).map((part) => part.text);
  expect(parts('I ❤️ ™ and ❤', 'ltr')).toEqual(['I ', '❤️', ' ™ and ❤']);
  expect(parts('אב ❤️ גד 12', 'rtl')).toEqual(['12', ' גד ', '❤️', 'אב ']);
});

test('a change of language draws Han characters again, in its own forms', async () => {
  const ui = await open(
    defineProgram({
      init: () => ['ja'],
      update: (_, language) => [language],
      language: (language) => language,
      commands: () => ['ja', 'zh'].map((id) => ({ id, menu: 'Language', message: id })),
      view: () => column({}, [text({}, '直骨')]),
    }),
    size,
  );
  const japanese = await ui.screenshot();
  await ui.choose('zh');
  expect(await ui.screenshot()).not.toEqual(japanese);
  await ui.choose('ja');
  expect(await ui.screenshot()).toEqual(japanese);
});

test('measurements are cached within a bound, which keeps those in use', () => {
  let calls = 0;
  const system = new TextSystem({ font: '', measureText: ({ length }) => (calls++, { width: length }) }, 'serif');
  const isCached = (string, font = FONTS.body) => {
    const before = calls;
    system.width(string, font);
    return calls === before;
  };
  const labels = Array.from({ length: 20_000 }, (_, index) => `label ${index}`);
  expect(labels.filter((label) => [isCached(label), isCached('in use')].at(1))).toHaveLength(labels.length - 1);
  const kept = labels.toReversed().findIndex((label) => !isCached(label));
  expect(kept).toBeGreaterThan(2000);
  expect(kept).toBeLessThanOrEqual(8192);

  const long = 'x'.repeat(1000);
  expect([isCached(long), isCached(long)]).toEqual([false, false]);
  const fonts = Array.from({ length: 100 }, (_, index) => ({ ...FONTS.body, size: 20 + index }));
  for (const font of fonts) isCached('a', font);
  expect([isCached('a', fonts[98]), isCached('a', fonts[0])]).toEqual([true, false]);
});
