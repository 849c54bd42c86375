import { column, FONTS, image, type ImageProps, text, type View } from 'casement';
import { definePage, type Page, section, sections } from '../../page.ts';

const vector = new URL('./dunes.svg', import.meta.url);
const FORMATS = {
  SVG: vector,
  PNG: new URL('./dunes.png', import.meta.url),
  JPEG: new URL('./dunes.jpg', import.meta.url),
  WebP: new URL('./dunes.webp', import.meta.url),
};
const broken = new Uint8Array([1, 2, 3]);

function sample(caption: string, props: Partial<ImageProps>): View {
  return column({ gap: 6 }, [
    image({ id: `image.${caption.toLowerCase()}`, source: vector, alt: 'Dunes at dusk', radius: 'control', ...props }),
    text({ font: FONTS.caption, color: 'muted' }, caption),
  ]);
}

const square = { width: 84, height: 84 };

export const imagePages: readonly Page[] = [
  definePage({
    id: 'image',
    title: 'Image',
    summary: 'Pictures from the app’s assets or the user’s files, decoded at the size that is shown.',
    initial: {},
    view: () =>
      sections([
        section(
          'Formats',
          Object.entries(FORMATS).map(([name, source]) => sample(name, { source, width: 126 })),
        ),
        section('Fit, and the fallback', [
          sample('Contain', square),
          sample('Cover', { ...square, fit: 'cover' }),
          sample('Fill', { ...square, fit: 'fill' }),
          sample('Round', { ...square, fit: 'cover', radius: 'full' }),
          sample('Broken', { source: broken, width: 126, height: 84 }),
          sample('Small', { source: broken, width: 40, height: 40 }),
        ]),
      ]),
  }),
];
