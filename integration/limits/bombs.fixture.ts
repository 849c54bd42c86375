import { crc32, deflateSync } from 'node:zlib';

/** Its pixels would take 576 MB. */
const SIDE = 12_000;

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length, 0);
  framed.writeUInt32BE(crc32(body), framed.length - 4);
  return framed;
}

/** A valid black PNG with one bit a pixel, which takes a few kilobytes. */
export function png(side = SIDE) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  const pixels = deflateSync(Buffer.alloc((Math.ceil(side / 8) + 1) * side));
  const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

/** Its header says one pixel. Decoders make room for its first frame all the same. */
export function gif(side = SIDE) {
  const [low, high] = [side & 0xff, side >> 8];
  const screen = [1, 0, 1, 0, 0x80, 0, 0, 0, 0, 0, 255, 255, 255];
  const control = [0x21, 0xf9, 4, 0, 0, 0, 0, 0];
  const frame = [0x2c, 0, 0, 0, 0, low, high, low, high, 0, 2, 2, 0x44, 0x01, 0];
  return Buffer.from([...Buffer.from('GIF89a'), ...screen, ...control, ...frame, 0x3b]);
}

/** An SVG file of 10 × 10 pixels that holds these pictures, as an editor embeds them. */
export function svg(...pictures) {
  const images = pictures.map((bytes) => {
    const type = bytes[0] === 0x3c ? 'svg+xml' : 'png';
    const data = bytes.toString('base64').replaceAll(/.{76}/g, '$&&#10;');
    return `<image width="10" height="10" xlink:href="data:image/${type};base64,${data}"/>`;
  });
  const names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return Buffer.from(`<svg ${names} width="10" height="10">${images.join('')}</svg>`);
}
