import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { messageOf } from '../shared/errors.ts';
import type { WindowDriver } from './driver/window-driver.ts';

export interface ScreenshotOptions {
  /** How far two colours may be apart and still count as the same, from 0 to 1. The default is 0.01. */
  readonly threshold?: number;
  /** How many pixels may differ, not counting those that only smooth an edge. The default is 0. */
  readonly maxDifferentPixels?: number;
}

/** Low enough to see a hover tint, or a hairline that has gone. */
const THRESHOLD = 0.01;

/**
 * Rejects unless a window looks like a PNG file, and then leaves `.actual.png` and `.diff.png` files beside it.
 * A missing baseline is written, except in CI, where it fails. `CASEMENT_UPDATE_SCREENSHOTS=1` rewrites one that differs.
 */
export async function expectScreenshot(
  ui: Pick<WindowDriver, 'screenshot'>,
  baseline: URL | string,
  { threshold = THRESHOLD, maxDifferentPixels = 0 }: ScreenshotOptions = {},
): Promise<void> {
  const path = baseline instanceof URL || baseline.startsWith('file:') ? fileURLToPath(baseline) : resolve(baseline);
  if (!/\.png$/i.test(path)) throw new TypeError(`The name of a baseline must end in .png, and ${path} does not.`);
  if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`threshold must be from 0 to 1, not ${threshold}.`);
  if (!(maxDifferentPixels >= 0))
    throw new RangeError(`maxDifferentPixels must be 0 or more, not ${maxDifferentPixels}.`);

  const [actualPath, diffPath] = [`${path.slice(0, -4)}.actual.png`, `${path.slice(0, -4)}.diff.png`];
  const [actual, expected] = await Promise.all([ui.screenshot(), readIfPresent(path)]);
  await Promise.all([actualPath, diffPath].map((stale) => rm(stale, { force: true })));
  const mismatch: Mismatch | undefined = expected
    ? compare(expected, actual, { threshold, maxDifferentPixels })
    : { reason: 'there is no such file' };
  if (!mismatch) return;

  await mkdir(dirname(path), { recursive: true });
  if (isSet('CASEMENT_UPDATE_SCREENSHOTS') || (!expected && !isSet('CI'))) {
    await writeFile(path, actual);
    console.warn(`Wrote the baseline ${path}. Look at it before you commit it.`);
    return;
  }
  await writeFile(actualPath, actual);
  if (mismatch.diff) await writeFile(diffPath, PNG.sync.write(mismatch.diff));
  const lines = [
    `The window does not match ${path}: ${mismatch.reason}.`,
    `Actual: ${actualPath}`,
    ...(mismatch.diff ? [`Difference: ${diffPath}`] : []),
    'If the window is right, run again with CASEMENT_UPDATE_SCREENSHOTS=1.',
  ];
  throw new Error(lines.join('\n'));
}

interface Mismatch {
  readonly reason: string;
  readonly diff?: PNG;
}

function compare(baseline: Buffer, screenshot: Buffer, options: Required<ScreenshotOptions>): Mismatch | undefined {
  if (baseline.equals(screenshot)) return undefined;
  let expected: PNG;
  try {
    expected = PNG.sync.read(baseline);
  } catch (error) {
    return { reason: `the file is not a PNG image (${messageOf(error)})` };
  }
  const actual = PNG.sync.read(screenshot);
  const [width, height] = [Math.max(expected.width, actual.width), Math.max(expected.height, actual.height)];
  const padded = (image: PNG): Buffer => {
    const larger = new PNG({ width, height });
    PNG.bitblt(image, larger, 0, 0, image.width, image.height, 0, 0);
    return larger.data;
  };
  const diff = new PNG({ width, height });
  const count = pixelmatch(padded(expected), padded(actual), diff.data, width, height, {
    threshold: options.threshold,
  });
  if (expected.width !== actual.width || expected.height !== actual.height)
    return { reason: `it is ${actual.width} × ${actual.height}, not ${expected.width} × ${expected.height}`, diff };
  const reason = count === 1 ? '1 pixel differs' : `${count} pixels differ`;
  return count > options.maxDifferentPixels ? { reason, diff } : undefined;
}

function readIfPresent(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return undefined;
  });
}

function isSet(variable: string): boolean {
  return !['', '0', 'false'].includes(process.env[variable] ?? '');
}
