import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SkiaSession } from '../../testing/skia-renderer.ts';
import { DocumentLayout } from './document-layout.ts';
import { FONTS } from './font.ts';
import { TextDocument } from './text-document.ts';

const { text: system } = new SkiaSession();
const style = { system, version: 0, font: FONTS.body, lineHeight: 20, left: 0, top: 0, width: 300, direction: 'ltr' };

const bit = fc.constantFrom('a', 'word ', '\n', 'line of words\n', '😀', 'שלום ', '\t');
const inserted = fc.tuple(bit, fc.constantFrom(0, 1, 1, 3, 500, 2500)).map(([text, count]) => text.repeat(count));
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 7, 3000, 20_000), inserted), { maxLength: 10 });

/** Makes each edit in a string and in a document. */
function* replay(steps) {
  let [string, doc] = ['', TextDocument.from('')];
  for (const [place, length, text] of steps) {
    const whole = (offset) => (string.codePointAt(offset - 1) > 0xffff ? offset - 1 : offset);
    const from = whole(place % (string.length + 1));
    const to = whole(Math.min(string.length, from + length));
    const earlier = doc;
    [string, doc] = [string.slice(0, from) + text + string.slice(to), doc.apply({ from, to, text })];
    yield { string, doc, earlier, from };
  }
}

test('a document follows a string through any edits, and can tell what changed', () => {
  const property = fc.property(edits, (steps) => {
    for (const { string, doc, earlier, from } of replay(steps)) {
      expect([doc.toString() === string, doc.length]).toEqual([true, string.length]);
      expect(doc.slice(from, from + 5000) === string.slice(from, from + 5000)).toBe(true);
      const change = doc.changeFrom(earlier);
      expect((change ? earlier.apply(change) : earlier).toString() === string).toBe(true);
      expect(doc.lineAt(from)).toEqual({
        from: string.slice(0, from).lastIndexOf('\n') + 1,
        to: `${string}\n`.indexOf('\n', from),
      });
      expect(doc.pieces.every((piece) => piece.isWellFormed() && piece.length <= 8192)).toBe(true);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

test('a document has one kind of line break, and refuses a range outside it', () => {
  expect(TextDocument.from('a\r\nb\rc').toString()).toBe('a\nb\nc');
  expect(() => TextDocument.from('ab').apply({ from: 1, to: 3, text: '' })).toThrow('not within a text of length 2');
});

test('after any edits, the rows hold the whole text once, in order, and each fits', () => {
  const property = fc.property(edits, (steps) => {
    const layout = new DocumentLayout(style);
    let last = '';
    for (const { string, doc, from } of replay(steps)) {
      layout.setDocument(doc);
      const { base, line } = layout.rowOf({ offset: from });
      expect(base + line.from <= from && from <= base + line.to).toBe(true);
      last = string;
    }
    const rows = layout.rowsIn(0, Infinity);
    const texts = rows.map(({ line, wraps }) => line.paragraph.text.slice(line.from, line.to) + (wraps ? '' : '\n'));
    expect(texts.join('') === `${last}\n`).toBe(true);
    expect(rows.every(({ y }, index) => y === index * 20)).toBe(true);
    // Spaces and tabs hang.
    expect(texts.filter((text, index) => !/[ \t]\n$/.test(text) && rows[index].line.width > 302)).toEqual([]);
    expect(layout.height).toBe(rows.length * 20);
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});
