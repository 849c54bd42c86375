import { defineProgram, image, runScenes, virtualList } from 'casement';
import { programs } from '../../../examples/workbench/programs.ts';
import { app } from './app.ts';

const SOURCES = [
  new URL('../../../examples/gallery/pages/images/dunes.svg', import.meta.url),
  new URL('../../../examples/gallery/pages/images/dunes.png', import.meta.url),
  new URL('../../../examples/gallery/pages/images/dunes.jpg', import.meta.url),
  new URL('../../../examples/gallery/pages/images/dunes.webp', import.meta.url),
];

const album = defineProgram({
  init: () => [{ length: 100_000, at: (index: number) => index }],
  update: (items) => [items],
  view: (items) =>
    virtualList({
      id: 'album',
      label: 'Pictures',
      grow: 1,
      items,
      itemKey: (index) => index,
      itemText: (index) => `Picture ${index}`,
      // With a revision of its own, each is read and decoded afresh. The SVG is large, to fill the cache early.
      renderItem: (index) =>
        image({ source: SOURCES[index % 4], revision: index, alt: `Picture ${index}`, width: index % 4 ? 340 : 1500 }),
    }),
});

runScenes(app, { ...programs, album: () => album });
