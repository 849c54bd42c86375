import { tokensOf } from './pages.ts';

/** One module's worth of TypeScript on a page. */
export interface Sample {
  /** The file name that its first line gives, as in `// main.ts`. */
  readonly name: string | undefined;
  /** Where it starts on its page, from 1. */
  readonly line: number;
  readonly code: string;
  /** The type of the object whose members it shows, from a fence such as `ts of=PageProgram`. */
  readonly membersOf: string | undefined;
}

const FILE_NAME = /(?<=^\/\/ )[\w./-]+\.ts\b/;
const BEFORE_FILE = /^(?=\/\/ [\w./-]+\.ts\b)/m;

/** A page's samples. A block holds several if comments in it name files. */
export function samplesOf(page: string): Sample[] {
  return tokensOf(page).flatMap(({ type, info, content, map }) => {
    if (type !== 'fence' || !map || !/^(ts|typescript)\b/.test(info)) return [];
    const membersOf = /\bof=(.+)/.exec(info)?.[1];
    let next = map[0] + 2;
    return content.split(BEFORE_FILE).map((code) => {
      const line = next;
      next += code.split('\n').length - 1;
      return { name: FILE_NAME.exec(code)?.[0], line, code, membersOf };
    });
  });
}
