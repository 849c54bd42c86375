import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { takeFreePath } from './free-path.ts';

test('a download replaces neither a file nor another download', () => {
  const path = join(scratchFolder(), 'tax return.pdf');
  writeFileSync(path, 'mine');
  expect([takeFreePath(path), takeFreePath(path)].map((each) => basename(each))).toEqual([
    'tax return (1).pdf',
    'tax return (2).pdf',
  ]);
  expect(readFileSync(path, 'utf8')).toBe('mine');
});
