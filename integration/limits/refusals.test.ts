import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../main/folder.fixture.ts';

const HEAP_MIB = 192;
/** Buffers, bitmaps and Yoga lie outside the heap. The loaded code alone takes about 220. */
const PEAK_MIB = 480;
const CPU_MS = 10_000;

const SAID = {
  'a small picture': 'ready',
  'a call of 2 GiB': 'at most 128 MiB',
  'a call of a billion values': 'at most 2,000,000 values',
  'calls with no end': 'too fast',
  'a view that holds itself': 'nested 256 deep',
  'a view 100,000 deep': 'nested 256 deep',
  'unsized columns 100 deep': 'Over 16 rows and columns',
  'a billion views': '100,000 views',
  '10,000 windows': '200 windows',
  'a PNG bomb': '12000 × 12000 pixels',
  'a GIF bomb': '12000 × 12000 pixels',
  'a bomb in an SVG': 'more than 64 million pixels',
  'a bomb in an SVG in an SVG': 'more than 64 million pixels',
  'many large pictures in an SVG': 'more than 64 million pixels',
  'reading 8 GiB at once': 'over 16 MiB',
  'reading 8 GiB in pieces': 'the limit is 1,000 MB',
  'writing 17 MiB at once': 'at most 16 MiB',
};

// On Windows the files of 8 GiB would not be sparse.
test.skipIf(process.platform === 'win32')(
  'far past each limit, the refusal names it, soon and under a memory cap',
  async () => {
    const script = join(import.meta.dirname, 'refusals.fixture.ts');
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [`--max-old-space-size=${HEAP_MIB}`, '--import', 'tsx', script, scratchFolder()],
      { timeout: 55_000 },
    );
    const results = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(results).toMatchObject(
      Object.entries(SAID).map(([name, said]) => ({ name, said: expect.stringContaining(said) })),
    );
    expect(results.filter(({ peakMiB, cpuMs }) => peakMiB > PEAK_MIB || cpuMs > CPU_MS)).toEqual([]);
  },
);
