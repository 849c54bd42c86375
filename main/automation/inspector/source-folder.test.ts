import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sourceFolder } from './source-folder.ts';

test('the source is around a development build, or where `casement dev` says', () => {
  expect(sourceFolder(join('notes', '.casement', 'development'), {})).toBe('notes');
  expect(sourceFolder(join('tmp', 'casement-dev-1'), { CASEMENT_SOURCE: 'notes' })).toBe('notes');
});
