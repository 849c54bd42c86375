/** A letter each of Han, kana, Hangul, Arabic, Hebrew, Devanagari, Bengali, Tamil, Telugu and Thai. */
export const SCRIPTS = ['語', 'あ', '한', 'ع', 'ש', 'क', 'ব', 'த', 'తె', 'ภ'];

/** A code point that Unicode has not assigned, so no font has a glyph for it. */
export const MISSING = '\u0378';

/** Inter has the second to the fourth in outline. */
export const COLOUR_EMOJI = ['😀', '❤️', '⚠️', '☀️', '❤️‍🔥', '👍🏽', '🇳🇴'];

/** Whether RGBA pixels have an area of strong colour, which the fringes of subpixel text do not make. */
export function isColourful(data) {
  const isVivid = (at) => Math.max(...data.subarray(at, at + 3)) - Math.min(...data.subarray(at, at + 3)) > 60;
  const isSimilar = (at) => [0, 1, 2].every((channel) => Math.abs(data[at + channel] - data[at + 4 + channel]) < 30);
  let count = 0;
  for (let at = 0; at < data.length - 4; at += 4) if (isVivid(at) && isSimilar(at)) count++;
  return count > 12;
}
