import {
  EMPTY_RECT,
  intersection,
  isEmpty,
  overlaps,
  type Rect,
  type SurfaceMetrics,
  translate,
  union,
} from '../../shared/geometry.ts';
import { damageBetween } from './damage.ts';
import { inkOfAll } from './draw-command.ts';
import { type DrawFrame, flatten, type Layer } from './draw-frame.ts';
import type { Picture } from './picture.ts';
import { placePlatformViews } from './platform-views.ts';

/** The content of a layer while it is being collected. */
interface Content {
  readonly cover: Rect;
  readonly opacity: number;
  readonly pictures: Picture[];
  readonly children: Layer[];
  /** What is pinned to the start, which shares one layer. */
  readonly pinned: Picture[];
}

/** Splits a window's picture into layers, each with its damage since the previous frame. */
export function layerPass(root: Picture, metrics: SurfaceMetrics, previous: DrawFrame | undefined): DrawFrame {
  const { language } = root;
  // In another language the same commands can draw other glyphs.
  const kept = previous && previous.language === language ? flatten(previous.root) : [];
  const before = new Map(kept.map((layer) => [layer.key, layer]));

  function layerOf(
    kind: Layer['kind'],
    picture: Picture,
    bounds: Rect,
    cover: Rect,
    fill: (into: Content) => void,
    opacity = 1,
  ): Layer {
    const content: Content = { cover, opacity, pictures: [], children: [], pinned: [] };
    fill(content);
    const key = `${kind}:${picture.id}`;
    const isOverlay = kind === 'overlay';
    const backdrop = isOverlay ? undefined : picture.backdrop;
    const old = before.get(key);
    return {
      key,
      node: picture.id,
      kind,
      bounds,
      clipRadius: isOverlay || kind === 'band' ? 0 : (picture.clipRadius ?? 0),
      viewport: isOverlay || kind === 'band' ? undefined : picture.scroll?.viewport,
      platformView: kind === 'clip' ? picture.platformView : undefined,
      backdrop,
      cover,
      opacity,
      pictures: content.pictures,
      children: content.children,
      // Tiles reach past the cover.
      damage:
        old && old.backdrop === backdrop
          ? damageBetween(old.pictures, content.pictures)
          : [union(cover, { ...bounds, x: 0, y: 0 })],
    };
  }

  /** Adds a picture, at a position, to a layer: whole if it can, or else in parts. */
  function add(picture: Picture, x: number, y: number, into: Content): void {
    if (isEmpty(picture.ink)) return;
    if (picture.pin === 'start') return void into.pinned.push({ ...picture, x, y });
    const ink = translate(picture.ink, x, y);
    if (into.children.some((layer) => overlaps(layer.bounds, ink))) {
      const bounds = outwardToPixels(ink, metrics.scale);
      const fill = (content: Content): void => {
        add(picture, x - bounds.x, y - bounds.y, content);
        into.pinned.push(...content.pinned.map((part) => ({ ...part, x: part.x + bounds.x, y: part.y + bounds.y })));
      };
      into.children.push(layerOf('overlay', picture, bounds, coverWithin(into, bounds), fill, into.opacity));
      return;
    }
    if (!picture.layered) {
      into.pictures.push(picture.x === x && picture.y === y ? picture : { ...picture, x, y });
      return;
    }

    if (picture.commands.length > 0) into.pictures.push(withoutChildren(picture, x, y));
    const { scroll, size, children } = picture;
    const opacity = into.opacity * (picture.opacity ?? 1);
    const bounds = { ...size, x, y };
    if (scroll) {
      const cover = overlaps(into.cover, bounds) ? scroll.cover : EMPTY_RECT;
      into.children.push(
        layerOf('scroll', picture, bounds, cover, (content) => addScrolled(picture, content), opacity),
      );
      const fixed = children.filter((child) => child.pin === 'fixed');
      addAll(faded(fixed, picture), x, y, into);
    } else if (picture.clipRadius !== undefined || picture.platformView) {
      const fill = (content: Content): void => addAll(children, 0, 0, content);
      into.children.push(layerOf('clip', picture, bounds, coverWithin(into, bounds), fill, opacity));
    } else {
      addAll(faded(children, picture), x, y, into);
    }
  }

  function addAll(pictures: readonly Picture[], x: number, y: number, into: Content): void {
    for (const picture of pictures) add(picture, x + picture.x, y + picture.y, into);
  }

  function addScrolled(scroller: Picture, into: Content): void {
    const pictures = scroller.children;
    const scrolling = pictures.filter((picture) => !picture.pin);
    addAll(scrolling, 0, 0, into);
    addBand(scroller, into);
    for (const picture of pictures) {
      if (picture.pin !== 'top') continue;
      const bounds = { ...picture.size, x: picture.x, y: picture.y };
      const cover = coverWithin({ cover: { ...into.cover, y: bounds.y, height: bounds.height } }, bounds);
      const fill = (content: Content): void => {
        addInside(picture, content);
        addBand(picture, content);
      };
      into.children.push(layerOf('sticky', picture, bounds, cover, fill, into.opacity * (picture.opacity ?? 1)));
    }
  }

  function addBand(owner: Picture, into: Content): void {
    const [first] = into.pinned;
    if (!first) return;
    const { height } = owner.scroll?.viewport.extent ?? owner.size;
    const bounds = { x: first.x, y: 0, width: first.size.width, height };
    const fill = (content: Content): void => into.pinned.forEach((picture) => addInside(picture, content, picture.y));
    into.children.push(
      layerOf('band', owner, bounds, { ...into.cover, x: 0, width: bounds.width }, fill, into.opacity),
    );
  }

  function addInside(picture: Picture, into: Content, y = 0): void {
    if (picture.commands.length > 0) into.pictures.push({ ...withoutChildren(picture, 0, y), opacity: undefined });
    addAll(picture.children, 0, y, into);
  }

  const window = { ...root.size, x: 0, y: 0 };
  const layer = layerOf('root', root, window, window, (content) => addInside(root, content));
  return { metrics, language, root: layer, platformViews: placePlatformViews(layer) };
}

/** The children of a picture that is split among layers each take its opacity. */
function faded(children: readonly Picture[], { opacity }: Picture): readonly Picture[] {
  if (opacity === undefined) return children;
  return children.map((child) => ({ ...child, opacity: opacity * (child.opacity ?? 1) }));
}

function withoutChildren({ id, size, commands, opacity }: Picture, x: number, y: number): Picture {
  return { id, x, y, size, commands, opacity, children: [], ink: inkOfAll(commands), layered: false };
}

/** The part of a child layer that lies in its parent's cover, in the child's coordinates. */
function coverWithin(parent: Pick<Content, 'cover'>, bounds: Rect): Rect {
  return translate(intersection(parent.cover, bounds), -bounds.x, -bounds.y);
}

function outwardToPixels({ x, y, width, height }: Rect, scale: number): Rect {
  const left = Math.floor(x * scale + 0.001);
  const top = Math.floor(y * scale + 0.001);
  return {
    x: left / scale,
    y: top / scale,
    width: (Math.ceil((x + width) * scale - 0.001) - left) / scale,
    height: (Math.ceil((y + height) * scale - 0.001) - top) / scale,
  };
}
