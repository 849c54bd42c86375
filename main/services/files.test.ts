import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../folder.fixture.ts';
import { fileService } from './files.ts';
import { Grants } from './grants.ts';

const grants = new Grants();
const read = async (file, offset = 0, length = 100) => fileService(grants)['files.read']({ file, offset, length });

test('a read gives the bytes asked for, in a buffer that holds nothing else', async () => {
  const path = join(scratchFolder(), 'a.csv');
  writeFileSync(path, 'abcdef');
  const { bytes, size } = await read(grants.issue(path), 4);
  expect([Buffer.from(bytes.buffer).toString(), size]).toEqual(['ef', 6]);
  expect((await read(grants.issue(path), 99)).bytes).toHaveLength(0);
});

test('a file that cannot be read gets a cause that names the file and not its path', async () => {
  const folder = scratchFolder();
  const errors = await Promise.all(
    [grants.issue(join(folder, 'gone.csv')), grants.issue(folder), { id: 'made up', name: 'x' }].map((file) =>
      read(file).catch((error) => error),
    ),
  );
  expect(errors.map((error) => error.code)).toEqual(['not-found', 'not-a-file', 'denied']);
  expect(errors[0].message).toContain('“gone.csv” does not exist');
  for (const { message } of errors) expect(message).not.toContain(folder);
});
