import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from './folder.fixture.ts';
import { flushLog, logError, logSecrets } from './log.ts';

const app = vi.hoisted(() => ({ name: 'Test' }));
vi.mock('electron', () => ({ app }));

test('the log masks the secrets that it was told of, and those that it can recognize', async () => {
  const folder = scratchFolder();
  app.getPath = () => folder;
  logSecrets.add('hunter2');
  logError('hunter2 was refused by postgres://ada:s3cret@db/orders');
  await flushLog();
  expect(readFileSync(join(folder, 'main.log'), 'utf8')).toContain(
    '[redacted] was refused by postgres://ada:[redacted]@db/orders',
  );
});
