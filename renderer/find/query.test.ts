import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from '../text/text-document.ts';
import { matchesIn } from '../widgets/text-control/area-find.ts';
import { FindQuery } from './query.ts';

const found = (query, text) => new FindQuery(query).rangesIn(text).map(({ from, to }) => text.slice(from, to));

test.each([
  ['zurich', 'Zürich ZURICH Zu\u0308rich', ['Zürich', 'ZURICH', 'Zu\u0308rich']],
  ['CAFÉ', 'cafe cafe\u0301!', ['cafe', 'cafe\u0301']],
  ['strasse', 'Straße', ['Straße']],
  ['s', 'ß', []],
  ['istanbul', 'İstanbul', ['İstanbul']],
  ['οδος', 'ΟΔΌΣ', ['ΟΔΌΣ']],
  ["it's a", 'it’s\u00a0a', ['it’s\u00a0a']],
  ['fin', '😀 ﬁn ＦＩＮ', ['ﬁn', 'ＦＩＮ']],
  ['coop', 'co\u00adop', ['co\u00adop']],
  ['שלום', 'שָׁלוֹם', ['שָׁלוֹם']],
  ['かな', 'カナ がな', ['カナ']],
  ['하', '한 하', ['하']],
  ['क', 'कि क', ['क']],
  ['👍', '👍🏽 👍', ['👍']],
  ['a.*(', 'abc( a.*(', ['a.*(']],
  ['aa', 'aaaaa', ['aa', 'aa']],
  ['\u0301', 'e\u0301', []],
])('%s in %s', (query, text, expected) => expect(found(query, text)).toEqual(expected));

test('a document gives the same matches wherever it is cut into blocks', () => {
  const word = (maxLength) =>
    fc.string({ unit: fc.constantFrom('a', 'á', 'a\u0301', 'b', '😀', '\n'), maxLength, size: 'max' });
  fc.assert(
    fc.property(word(600), word(3), fc.nat(1000), (text, needle, cut) => {
      const [doc, query] = [TextDocument.from(text), new FindQuery(needle)];
      const blocks = [...matchesIn(doc, query, 0, cut), ...matchesIn(doc, query, cut, Math.max(cut, doc.length))];
      expect(blocks.map(({ from, to }) => ({ from, to }))).toEqual(query.rangesIn(text));
    }),
    { seed: 6, numRuns: 200 },
  );
});
