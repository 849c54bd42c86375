import { existsSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { normalizePath, type Rolldown } from 'vite';
import type { BuildProblem } from '../../shared/automation/dev-protocol.ts';

type BuildError = Partial<Rolldown.RolldownError> & { readonly errors?: readonly BuildError[] };

/** What a failed build threw, one problem for each error in it. */
export function problemsOf(error: BuildError, root: string): BuildProblem[] {
  if (error.errors?.length) return error.errors.flatMap((each) => problemsOf(each, root));
  // The bundler puts a tag before its message, and draws the place below it.
  const [headline = '', drawing = ''] = stripVTControlCharacters(error.message ?? '').split(/\n\s*╭/);
  const message = headline
    .replace(/^(Error: )?\[[\w:-]+\] /, '')
    .replace(/\?source$/, '')
    .trim();
  const id = (error.loc?.file ?? error.id)?.replace(/\?\w[\w&]*$/, '');
  const file = id && resolve(root, id);
  if (!file || !existsSync(file)) return [{ place: undefined, message, source: undefined }];

  const lines = readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/);
  const at = error.loc && (error.code === 'PLUGIN_ERROR' ? error.loc : findInSource(lines, error.loc, drawing));
  const place = normalizePath(relative(root, file)) + (at ? `:${at.line}:${at.column + 1}` : '');
  return [{ place, message, source: at && lines[at.line - 1]?.trim().slice(0, MAX_SOURCE_LENGTH) }];
}

const MAX_SOURCE_LENGTH = 240;

/** Lines count from 1, and columns from 0. */
interface Position {
  readonly line: number;
  readonly column: number;
}

/** An error in an import is placed in the module as it is without its types. This finds the same name or path in the file. */
function findInSource(lines: readonly string[], { line, column }: Position, drawing: string): Position | undefined {
  const drawn = new RegExp(`^ *${line} │ (.*)`, 'm').exec(drawing)?.[1] ?? '';
  if (drawn === lines[line - 1]) return { line, column };
  const [, path, name] = /^(?:"([^"]+)"|([\p{ID_Continue}$]+))/u.exec(drawn.slice(column)) ?? [];
  const tokens = lines.flatMap((text, index) =>
    [...text.matchAll(/(["'`])(.*?)\1|[\p{ID_Continue}$]+/gu)].map((match) => ({ match, line: index + 1 })),
  );
  const found = tokens.find(({ match }) => (path ? match[2] === path : match[0] === name));
  return found && { line: found.line, column: found.match.index };
}

/** A problem as the terminal shows it. Editors make a link of the place. */
export function formatProblem({ place, message, source }: BuildProblem): string {
  return `${place ? `${place}: ` : ''}${message}${source ? `\n    ${source}` : ''}`;
}
