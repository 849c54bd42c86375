import { expect, test, windowTitled } from './fixtures.ts';
import { capture } from './pixels.ts';
import { COLOUR_EMOJI, isColourful, MISSING, SCRIPTS } from '../renderer/text/scripts.fixture.ts';

async function openSample(reopen) {
  const app = await reopen('languages');
  const page = await windowTitled(app, 'Sample');
  const sample = page.getByTestId('sample');
  const frames = () =>
    page.evaluate(async () => {
      await document.fonts.ready;
      for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
    });
  const set = async (model) => {
    await page.getByRole('textbox').fill(JSON.stringify(model));
    await frames();
  };
  /** The sample's pixels, as rows of RGBA. */
  const draw = async (model) => {
    await set(model);
    return (await capture(app, await sample.boundingBox())).data;
  };
  return { page, sample, set, draw };
}

for (const mono of [false, true]) {
  test(`every script has glyphs and emoji have colour, in ${mono ? 'the monospaced font' : 'Inter'}`, async ({
    reopen,
  }) => {
    const { draw } = await openSample(reopen);
    const drawn = (content) => draw({ content, width: 40, font: { mono } });
    // Each letter differs from a blank, from the box of a missing glyph, and from all the others.
    const pictures = new Map();
    for (const letter of ['', MISSING, ...SCRIPTS])
      pictures.set((await drawn(letter || ' ')).toString('base64'), letter);
    expect([...pictures.values()].slice(-SCRIPTS.length - 1)).toEqual([MISSING, ...SCRIPTS]);
    for (const emoji of COLOUR_EMOJI) expect(isColourful(await drawn(emoji)), emoji).toBe(true);
  });
}

test('the language chooses the form of a Han character, and can change while the window is open', async ({
  reopen,
}) => {
  const { page, draw } = await openSample(reopen);
  const japanese = await draw({ content: '直骨', language: 'ja' });
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect((await draw({ language: 'zh-Hans' })).equals(japanese)).toBe(false);
  expect((await draw({ language: 'ja' })).equals(japanese)).toBe(true);
});

test('fonts that load late cause one relayout, however many load together', async ({ reopen }) => {
  const { page, set } = await openSample(reopen);
  const counts = () =>
    page.evaluate(() => ({
      fonts: [...document.fonts].filter(({ status }) => status === 'loaded').length,
      resets: globalThis.seen.resets,
    }));
  const { fonts, resets } = await counts();
  await set({ content: 'Привет' });
  await expect.poll(counts).toEqual({ fonts: fonts + 1, resets: resets + 1 });
  await set({ content: ['Γειά Việt Łódź Ѣ ἀ ', { text: 'italic', italic: true }] });
  const after = await counts();
  expect(after.fonts).toBeGreaterThan(fonts + 4);
  expect(after.resets).toBe(resets + 2);
  await set({ content: 'Привет Γειά مرحبا 日本語' });
  expect(await counts()).toEqual(after);
});

const MIXED = [
  'The title مفتاح معايير الويب (2024) is Arabic, and שלום עולם! is Hebrew, as it says in chapter 12.',
  'مرحبا بالعالم، هذا نص طويل فيه English words و 123 رقم (بين قوسين) 😀 ويستمر حتى يلتف إلى سطر آخر.',
  'המחיר הוא 1,250.50 ₪ עבור Casement 2.0 (גרסה חדשה), כולל מע״מ של 17% ומשלוח ל-Tel Aviv.',
  '日本語のテキストは、単語の間に空白がなくても折り返されます。English と עברית も「混ざり」ます。',
  'ภาษาไทยไม่มีช่องว่างระหว่างคำ नमस्ते दुनिया, क्षत्रिय and well-known words follow.',
];

/** Each line's words from left to right, given where each word is. */
function reading(places) {
  const rows = [];
  for (const place of places) (rows[place.line] ??= []).push(place);
  return rows.map((row) => row.toSorted((a, b) => a.x - b.x).map(({ word }) => word));
}

test('lines break, and words are ordered, as in Chromium’s own layout', async ({ reopen }) => {
  const { sample, set } = await openSample(reopen);
  for (const content of MIXED) {
    // A link has bounds in the shadow, so making each word one tells where the runtime has put it.
    const segments = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(content)];
    const spans = segments.map(({ segment, isWordLike }) => (isWordLike ? { text: segment, onPress: {} } : segment));
    for (const width of [150, 233, 340]) {
      await set({ content: spans, width });
      const [ours, theirs] = await sample.evaluate(
        (element, [text, words, size]) => {
          const placeIn = (box) => (rect, word) => ({
            word,
            line: Math.floor((rect.y + rect.height / 2 - box.y) / 20),
            x: rect.x,
          });
          const dom = Object.assign(document.createElement('div'), { dir: 'auto', textContent: text });
          dom.style.cssText = `position:fixed;top:0;width:${Number(size)}px;font:13px/20px "Inter Variable",system-ui,sans-serif;text-rendering:geometricPrecision`;
          document.body.append(dom);
          const places = words.map(({ segment, index }) => {
            const range = new Range();
            range.setStart(dom.firstChild, index);
            range.setEnd(dom.firstChild, index + segment.length);
            return placeIn(dom.getBoundingClientRect())(range.getClientRects()[0], segment);
          });
          dom.remove();
          const links = [...element.querySelectorAll('[role=link]')];
          return [
            links.map((link) =>
              placeIn(element.getBoundingClientRect())(link.getBoundingClientRect(), link.textContent),
            ),
            places,
          ];
        },
        [
          content,
          segments.filter(({ isWordLike }) => isWordLike).map(({ segment, index }) => ({ segment, index })),
          width,
        ],
      );
      expect(theirs.at(-1).line).toBeGreaterThan(0);
      expect(reading(ours), `at ${width} px`).toEqual(reading(theirs));
    }
  }
});
