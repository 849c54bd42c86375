import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeNote, encodeNote } from './bytes.ts';
import { edited, noteOf, textOf } from './note.ts';

const WRITERS = {
  'utf-8': (text) => Buffer.from(text),
  'utf-8-bom': (text) => Buffer.from(`\uFEFF${text}`),
  'utf-16le': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'utf-16be': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};
const encodings = fc.constantFrom(...Object.keys(WRITERS));
const units = fc.array(fc.constantFrom('a', '1', ' ', 'é', '😀', '\u2028', '\n', '\r\n', '\r'), { maxLength: 30 });
const edit = (note, from, to, text) => edited(note, { from, to, text }, note.doc.apply({ from, to, text }));

test('any bytes are either refused or given back as they were', () => {
  const parts = fc.constantFrom(
    [0xef, 0xbb, 0xbf],
    [0xff, 0xfe],
    [0xfe, 0xff],
    [13],
    [10],
    [0],
    [65],
    [0xd8],
    [0xc3, 0xa9],
  );
  let opened = 0;
  const property = fc.property(fc.array(parts, { maxLength: 5 }), (list) => {
    const bytes = Uint8Array.from(list.flat());
    let note;
    try {
      note = decodeNote(bytes, '\n');
    } catch (error) {
      expect(error.message).toContain('not UTF-8 text');
      return;
    }
    opened++;
    expect([...encodeNote(note)]).toEqual([...bytes]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(opened).toBeGreaterThan(500);
});

test('an edit changes only the edited bytes, in every encoding and with any line endings', () => {
  const property = fc.property(encodings, units, units, units, (encoding, ...lists) => {
    const [before, removed, after] = lists.map((list) => `.${list.join('')}.`);
    const note = decodeNote(WRITERS[encoding](before + removed + after), '\n');
    const [from, length] = [before, removed].map((text) => text.replaceAll('\r\n', '\n').length);
    const next = edit(note, from, from + length, 'x\ny');
    expect(Buffer.from(encodeNote(next))).toEqual(WRITERS[encoding](`${before}x${note.ending}y${after}`));
    expect([next.encoding, next.lines]).toEqual([encoding, next.doc.toString().split('\n').length]);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('a new line ends as most of the others do', () => {
  expect(textOf(edit(noteOf('a\nb\r\nc\r\n', 'utf-8', '\n'), 0, 0, '\n'))).toBe('\r\na\nb\r\nc\r\n');
});

test('a CR and an LF that an edit brings together stay two line breaks', () => {
  expect(textOf(edit(noteOf('a\rb\nc', 'utf-8', '\n'), 2, 3, ''))).toBe('a\r\r\nc');
});

test('a pasted NUL does not make the file one that cannot be opened', () => {
  const bytes = encodeNote(edit(noteOf('', 'utf-8', '\n'), 0, 0, 'a\0b'));
  expect(decodeNote(bytes, '\n').doc.toString()).toBe('a\uFFFDb');
});
