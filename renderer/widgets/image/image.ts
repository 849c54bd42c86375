import { ImageOff } from 'lucide';
import type { Rect, Size } from '../../../shared/geometry.ts';
import type { ImageSource } from '../../images/image-source.ts';
import type { ImageState } from '../../images/image-store.ts';
import { FONTS } from '../../text/font.ts';
import type { Radius } from '../../theme/theme.ts';
import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate, type ViewProps } from '../box.ts';
import { icon } from '../icon.ts';
import { text } from '../text.ts';

export interface ImageProps extends ViewProps {
  readonly source: ImageSource;
  /** What screen readers say, and what shows if the image cannot. Empty for an image that is only decoration. */
  readonly alt: string;
  /** How it goes into a box of another shape. The default is `contain`. */
  readonly fit?: 'contain' | 'cover' | 'fill';
  readonly radius?: Radius;
  /** Change it to read the source again, such as when its file has changed. */
  readonly revision?: string | number;
}

/** The image as of the last build. Only a build may ask for it, and the other passes follow one. */
interface State {
  image: ImageState;
}

/** The side of an image that has no size of its own yet. */
const PLACEHOLDER = 96;
/** A fallback smaller than this has no room for words. */
const MIN_CAPTIONED = 64;

const picture: Widget<ImageProps, State> = {
  physical: true,
  state: (_, previous) => previous?.state ?? { image: { status: 'loading' } },
  layout(props, cx) {
    const isSized = (props.width ?? props.height ?? props.grow) !== undefined || cx.state.image.status === 'ready';
    cx.state.image = cx.image(props.source, isSized ? cx.lastSize : { width: 0, height: 0 }, props.revision);
    return props;
  },
  measure({ width, height }, { state: { image: state } }, maxWidth) {
    const own = state.status === 'ready' ? state : { width: PLACEHOLDER, height: PLACEHOLDER };
    // Yoga offers the width that the view has been given, and takes the height from this.
    const isGiven = width !== undefined && width !== 'auto' && maxWidth < Infinity;
    const shown = isGiven
      ? maxWidth
      : Math.min(maxWidth, typeof height === 'number' ? (height * own.width) / own.height : own.width);
    return { width: shown, height: (shown * own.height) / own.width };
  },
  children({ alt }, { state: { image: state }, lastSize: { width, height } }) {
    const hasCaption = alt !== '' && Math.min(width, height) >= MIN_CAPTIONED;
    return [state.status === 'failed' && viewOf(fallback, { width, height, caption: hasCaption ? alt : undefined })];
  },
  paint({ fit = 'contain', radius }, cx) {
    const { image: state } = cx.state;
    if (state.status !== 'ready') return decorate({ background: 'hover', radius }, cx);
    return [{ type: 'image', bitmap: state.bitmap, radius: cx.radius(radius), ...fitted(state, cx.size, fit) }];
  },
  semantics: ({ alt }, { state: { image: state } }) =>
    alt === ''
      ? undefined
      : {
          role: 'img',
          label: alt,
          value: state.status,
          busy: state.status === 'loading',
          description: state.status === 'failed' ? state.reason : undefined,
        },
};

const fallback: Widget<Size & { readonly caption: string | undefined }> = {
  layout: ({ width, height }) => ({
    place: { x: 0, y: 0, width, height },
    align: 'center',
    justify: 'center',
    gap: 'xs',
    paddingX: 'xs',
  }),
  behavior: () => ({ selectable: false }),
  children: ({ caption, height }) => [
    icon({ color: 'muted' }, ImageOff),
    caption !== undefined &&
      text(
        {
          font: FONTS.caption,
          color: 'muted',
          textAlign: 'center',
          lines: Math.floor((height - 28) / FONTS.caption.lineHeight),
        },
        caption,
      ),
  ],
};

/** A PNG, JPEG, WebP or SVG picture. A side that it is not given follows from the other, or from the file. */
export function image(props: ImageProps): View {
  return viewOf(picture, props);
}

/** Where a picture goes in a box, and which share of it shows there. */
function fitted(own: Size, box: Size, fit: ImageProps['fit']): Rect & { readonly crop?: Rect } {
  if (fit === 'fill') return { ...box, x: 0, y: 0 };
  const scale = (fit === 'cover' ? Math.max : Math.min)(box.width / own.width, box.height / own.height);
  const [width, height] = [own.width * scale, own.height * scale];
  if (fit === 'contain') return { x: (box.width - width) / 2, y: (box.height - height) / 2, width, height };
  const share = { width: box.width / width, height: box.height / height };
  return { ...box, x: 0, y: 0, crop: { ...share, x: (1 - share.width) / 2, y: (1 - share.height) / 2 } };
}
