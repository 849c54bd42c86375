import fc from 'fast-check';

const WORDS = [
  ['one', 'Two', 'office', "don't", 'a_b', 'well-known', '3.14', '42', 'é', 'cafe\u0301'],
  [',', '.', '...', '(', ')', '!?', ' - ', '+', '$'],
  ['مرحبا', 'بالعالم', 'كَتَبَ', '١٢٣', 'שלום', 'עוֹלָם'],
  ['日本語', 'のテキスト', '中文', '。', '한국어'],
  ['नमस्ते', 'दुनिया', 'தமிழ்', 'ภาษาไทย'],
  ['😀', '👍🏽', '👩‍👩‍👧', '🇳🇴', '❤️', '1️⃣'],
];

const word = fc.constantFrom(...WORDS).chain((group) => fc.constantFrom(...group));

const KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'].flatMap((key) =>
    ['', 'Shift+', 'Control+', 'Control+Shift+'].map((held) => held + key),
  ),
  ...['Backspace', 'Delete'].flatMap((key) => [key, key, `Control+${key}`]),
  'Control+a',
];

/** A text, and what to do to it. Points are relative to the control. */
export function scripts({ isArea, width }) {
  const gap = fc.constantFrom(' ', ' ', ' ', ' ', ' ', '', '', '  ', ...(isArea ? ['\n', '\n\n'] : []));
  const text = fc
    .array(fc.tuple(word, gap), { maxLength: isArea ? 24 : 6, size: 'max' })
    .map((parts) => parts.flat().join(''));
  const point = fc.noBias(
    fc.record({
      x: fc.integer({ min: 2, max: width - 20 }),
      y: isArea ? fc.constantFrom(12, 32, 52, 72, 92) : fc.constant(16),
    }),
  );
  const key = fc.constantFrom(...KEYS, ...(isArea ? ['Enter', 'ArrowUp', 'ArrowDown'] : []));
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.record({ key }) },
    { weight: 2, arbitrary: fc.record({ type: fc.oneof(word, fc.constant(' ')) }) },
    { weight: 3, arbitrary: fc.record({ click: point, clicks: fc.constantFrom(1, 1, 2, 3) }) },
    { weight: 1, arbitrary: fc.record({ click: point, clicks: fc.constant(1), shift: fc.constant(true) }) },
    { weight: 1, arbitrary: fc.record({ click: point, clicks: fc.constantFrom(1, 1, 2, 3), to: point }) },
  );
  return fc.noBias(fc.record({ text, steps: fc.array(step, { minLength: 1, maxLength: 20, size: 'max' }) }));
}
