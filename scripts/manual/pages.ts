import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';

const markdown = new MarkdownIt({ html: true });

/** The manual's Markdown files, relative to `root`: those in it, and all under `docs/`. */
export function pagesOf(root: string): string[] {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' });
  return [...readdirSync(root), ...docs.map((path) => join('docs', path))]
    .filter((path) => path.endsWith('.md'))
    .sort();
}

/** A Markdown file's blocks. */
export function tokensOf(path: string): Token[] {
  return markdown.parse(readFileSync(path, 'utf8'), {});
}
