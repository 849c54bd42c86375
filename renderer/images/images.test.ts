import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { column, image } from '../index.ts';
import { ImageStore } from './image-store.ts';

function file(width, height, type = 'image/png') {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#ff0000' }).fillRect(0, 0, width, height);
  return new Uint8Array(canvas.toBuffer(type));
}

/** A small PNG file that claims a size. */
function claiming(width, height) {
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  return new Uint8Array(
    Buffer.concat([file(1, 1).subarray(0, 8), chunk('IHDR', header), chunk('IDAT', deflateSync('x'))]),
  );
}

const svg = new TextEncoder().encode(
  '\ufeff<?xml version="1.0"?>\r\n<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><rect width="40" height="20" fill="red"/></svg>',
);
const one = (props) => () => column({ align: 'start' }, [image({ id: 'i', alt: 'A flag', ...props })]);

test.each([
  ['PNG', file(40, 20), {}, [40, 20]],
  ['JPEG', file(40, 20, 'image/jpeg'), { width: 100 }, [100, 50]],
  ['WebP', file(40, 20, 'image/webp'), { height: 10 }, [20, 10]],
  ['SVG', svg, { width: '50%' }, [400, 200]],
])('a %s image is drawn, and keeps its shape', async (_, source, size, [width, height]) => {
  const { ui } = await show({}, one({ source, ...size }), { width: 800 });
  expect(ui.node('i')).toMatchObject({ role: 'img', name: 'A flag', value: 'ready', bounds: { width, height } });
  expect(colorAt(ui.pixels(), width - 2, height - 2)).toMatch(/^#f[a-f]0[0-4]0[0-4]$/);
});

test('a granted file is read again when its revision changes', async () => {
  const { ui, set } = await show({}, ({ source, revision }) => (source ? one({ source, revision })() : column({}, [])));
  ui.app.storage.files.write('/flag.png', file(40, 20));
  await set({ source: await ui.app.grant('/flag.png'), revision: 1 });
  ui.app.storage.files.write('/flag.png', file(60, 20));
  expect(ui.node('i').bounds.width).toBe(40);
  await set({ revision: 2 });
  expect(ui.node('i').bounds.width).toBe(60);
});

test.each([
  ['not an image', new Uint8Array(9), 'not a PNG'],
  ['cut short', claiming(8, 8).subarray(0, 30), ''],
  ['enormous', claiming(30_000, 30_000), '30000 × 30000 pixels'],
  ['missing', new URL('missing.png', import.meta.url), 'no such file'],
  ['elsewhere', new URL('https://images.invalid/a.png'), 'not an asset'],
])('an image that is %s shows its alt text, and no error panel', async (_, source, reason) => {
  const { ui } = await show({}, one({ source }));
  expect(ui.node('i')).toMatchObject({ value: 'failed', description: expect.stringContaining(reason) });
  expect(JSON.stringify(ui.surface.session.frame)).toContain('A flag');
  expect([ui.find({ role: 'alertdialog' }), await ui.audit()]).toEqual([[], []]);
});

function store(budget?) {
  const decoder = {
    decode: vi.fn(async (_, __, sizeFor) => ({
      own: { width: 100, height: 100 },
      bitmap: sizeFor({ width: 100, height: 100 }),
    })),
    close: vi.fn(),
  };
  const images = new ImageStore(decoder, budget);
  const host = (images.host = { request: vi.fn(), cancel: vi.fn() });
  const changed = vi.fn();
  const use = (id, side = 100) => {
    const held = images.use({ id, name: id }, undefined, () => changed(id));
    held.show({ width: side, height: side });
    return held;
  };
  const answer = (token) => images.complete(token, { status: 'success', value: file(1, 1) });
  return { images, decoder, host, changed, use, answer };
}

test('only the first answer to a live request is applied, and redraws', async () => {
  const { images, decoder, host, changed, use, answer } = store();
  use('a');
  use('a');
  use('b').release();
  expect(await Promise.all([answer(1), answer(1), answer(2), answer(9)])).toEqual([true, false, false, false]);
  expect([await answer(1), changed.mock.calls, host.cancel.mock.calls]).toEqual([false, [['a'], ['a']], [[2]]]);

  use('c');
  const late = answer(3);
  use('d');
  images.dispose();
  expect([await late, await answer(4), changed.mock.calls.length, images.bytes]).toEqual([false, false, 2, 0]);
  expect(decoder.close).toHaveBeenCalledTimes(2);
});

test('an image is decoded at the size shown, again when that grows, and not again from the cache', async () => {
  const { images, host, use, answer } = store();
  const held = use('a', 20);
  await answer(1);
  expect(images.bitmap(1)).toEqual({ width: 20, height: 20 });
  expect(held.show({ width: 400, height: 400 })).toMatchObject({ status: 'ready', bitmap: 1 });
  await answer(2);
  held.release();
  expect(use('a', 900).show({ width: 900, height: 900 })).toMatchObject({ bitmap: 2 });
  expect([images.bitmap(1), images.bitmap(2).width, host.request.mock.calls.length]).toEqual([undefined, 100, 2]);
});

test.each([true, false])('memory stays within the bound, with images released: %s', async (releases) => {
  const { images, use, answer } = store(200_000);
  const kept = releases ? [] : Array.from({ length: 30 }, (_, index) => use(`${index}`));
  for (let token = 1; token <= 30; token++) {
    const held = kept[token - 1] ?? use(`${token}`);
    await answer(token);
    expect(images.bitmap(token).width).toBeGreaterThanOrEqual(releases ? 100 : 25);
    if (releases) held.release();
    expect(images.bytes).toBeLessThanOrEqual(200_000);
  }
});
