import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import type { Token } from 'markdown-it';
import { pagesOf, tokensOf } from './pages.ts';

/** The relative links and pictures of the manual in `root` that lead to no file or heading, as `page: link`. */
export function brokenLinks(root: string): string[] {
  return pagesOf(root).flatMap((page) =>
    linksOf(join(root, page))
      .filter((link) => !URL.canParse(link) && !resolves(link, join(root, page)))
      .map((link) => `${page}: ${link}`),
  );
}

/** Where a page's links and pictures lead. */
export function linksOf(page: string): string[] {
  return tokensOf(page).flatMap(linksIn);
}

function linksIn(token: Token): string[] {
  if (token.type.startsWith('html_')) return token.content.match(/(?<=\b(?:href|src|srcset)=")[^"]*/g) ?? [];
  const link = token.attrGet('href') ?? token.attrGet('src');
  return link === null ? (token.children ?? []).flatMap(linksIn) : [String(link)];
}

function resolves(link: string, from: string): boolean {
  const [file, anchor] = link.split('#').map(decodeURIComponent);
  const path = file ? join(dirname(from), file) : from;
  return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor));
}

function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(page)
    .filter((_, index, all) => all[index - 1]?.type === 'heading_open')
    .map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join('')));
}
