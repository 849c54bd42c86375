import { buildFrame } from './frame.ts';

// The least that a page pays for a key: it changes one pixel, whose blue counts the keys.
const pixel = buildFrame('').appendChild(document.createElement('div'));
pixel.className = 'pixel';
pixel.style.cssText = 'width: 1px; height: 1px; contain: strict';
let typed = '';
addEventListener('keydown', ({ key }) => {
  typed += key;
  pixel.style.background = `rgb(0 0 ${typed.length % 256})`;
});
Object.assign(globalThis, { benchText: () => typed });
