import { PNG } from 'pngjs';
import { WebApp } from './hosts/web-app.ts';

/** What the only visible window shows, in device pixels. An `area` is many times quicker than the whole. */
export async function capture(app, area?) {
  if (app instanceof WebApp) return PNG.sync.read(await app.page.screenshot({ caret: 'initial', clip: area }));
  const png = await app.evaluate(async ({ BrowserWindow }, part) => {
    const image = await BrowserWindow.getAllWindows()
      .find((window) => window.isVisible())
      .webContents.capturePage();
    if (!part) return image.toPNG().toString('base64');
    const { width, height } = image.getSize();
    const crop = { y: 0, height, ...part, x: Math.floor(part.x < 0 ? width + part.x : part.x) };
    return image.crop(crop).toPNG().toString('base64');
  }, area);
  return PNG.sync.read(Buffer.from(png, 'base64'));
}

/** One column of an Electron window's pixels. A negative `x` counts from the right. */
export const captureColumn = (app, x) => capture(app, { x, width: 1 });

export function colorAt({ data, width }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return `#${data.subarray(at, at + 3).toString('hex')}`;
}

/** The colours down one column of pixels, as `colour×length` for each run. The first and last, which are cut, are left out. */
export function runsDown(image, x, top, bottom) {
  const runs = [];
  for (let y = Math.ceil(top); y < bottom; y++) {
    const color = colorAt(image, x, y);
    if (runs.at(-1)?.color === color) runs.at(-1).length++;
    else runs.push({ color, length: 1 });
  }
  return runs.slice(1, -1).map(({ color, length }) => `${color}×${length}`);
}

export function colorsIn(image, { x, y, width, height }) {
  return new Set(
    Array.from({ length: width * height }, (_, n) => colorAt(image, x + (n % width), y + Math.floor(n / width))),
  );
}
