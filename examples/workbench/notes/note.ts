import { type TextChange, TextDocument } from 'casement';

export const ENCODINGS = ['utf-8', 'utf-8-bom', 'utf-16le', 'utf-16be'] as const;
export const LINE_ENDINGS = ['\n', '\r\n', '\r'] as const;

export type Encoding = (typeof ENCODINGS)[number];
export type LineEnding = (typeof LINE_ENDINGS)[number];

/** A text, with all that it takes to write it back as the bytes that it came from. */
export interface Note {
  readonly doc: TextDocument;
  readonly lines: number;
  readonly encoding: Encoding;
  /** The ending of most of the file's lines, and of new ones. */
  readonly ending: LineEnding;
  /**
   * Only for a file with mixed endings. It is as long as `doc`, and blank except under each line break that was read, where
   * it has that one's index in `LINE_ENDINGS`.
   */
  readonly marks?: TextDocument;
}

/** Undo gives back an earlier document, whose lines must then end as they did. */
const earlierMarks = new WeakMap<TextDocument, TextDocument>();

/** A note from a file's text. `fallback` is its line ending if it has none. */
export function noteOf(text: string, encoding: Encoding, fallback: LineEnding): Note {
  const pairs = occurrences(text, '\r\n');
  const counts = { '\n': occurrences(text, '\n') - pairs, '\r\n': pairs, '\r': occurrences(text, '\r') - pairs };
  const used = LINE_ENDINGS.filter((each) => counts[each] > 0).sort((a, b) => counts[b] - counts[a]);
  const mark = (run: string): string => {
    const index = LINE_ENDINGS.findIndex((each) => each === run);
    return index < 0 ? ' '.repeat(run.length) : String(index);
  };
  return {
    doc: TextDocument.from(text),
    lines: 1 + used.reduce((sum, each) => sum + counts[each], 0),
    encoding,
    ending: used[0] ?? fallback,
    marks: used.length > 1 ? TextDocument.from(text.replaceAll(/\r\n?|\n|[^\r\n]+/g, mark)) : undefined,
  };
}

/** The note after the change that led to `doc`. Its cost follows the change, and not the note. */
export function edited(note: Note, change: TextChange, doc: TextDocument): Note {
  const { from, to, text } = change;
  // A file with a pasted NUL would be refused as binary when it is next opened.
  if (text.includes('\0')) {
    const visible = { from, to, text: text.replaceAll('\0', '\uFFFD') };
    return edited(note, visible, note.doc.apply(visible));
  }
  const lines = note.lines + occurrences(text, '\n') - occurrences(note.doc.slice(from, to), '\n');
  if (!note.marks) return { ...note, doc, lines };
  earlierMarks.set(note.doc, note.marks);
  const marks = earlierMarks.get(doc) ?? note.marks.apply({ from, to, text: ' '.repeat(text.length) });
  return { ...note, doc, lines, marks };
}

/** The note's text with its file's line endings. */
export function textOf({ doc, ending, marks }: Note): string {
  const text = doc.toString();
  if (!marks) return ending === '\n' ? text : text.replaceAll('\n', ending);
  const indexes = marks.toString();
  const endingAt = (offset: number): string => LINE_ENDINGS[Number.parseInt(indexes.charAt(offset))] ?? ending;
  return text.replaceAll('\n', (_, offset: number) => {
    // An edit can bring a CR and an LF together, which would be read back as one line break.
    const joins = endingAt(offset) === '\n' && text[offset - 1] === '\n' && endingAt(offset - 1) === '\r';
    return joins ? '\r\n' : endingAt(offset);
  });
}

export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}
