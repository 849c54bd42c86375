import type { Point } from '../../shared/geometry.ts';
import { ImageStore } from '../images/image-store.ts';
import { domImageDecoder } from './image-decoder.ts';
import { type DrawFrame, flatten, groundOf, type Layer } from '../paint/draw-frame.ts';
import type { RendererSession } from '../paint/renderer.ts';
import { FrameTiles } from '../paint/tiles.ts';
import { keyOf } from '../semantics/semantic-tree.ts';
import type { Shadow } from '../shadow/shadow.ts';
import type { TextSystem } from '../text/text-system.ts';
import { giveLanguage } from './canvas-measurer.ts';
import { DomPlatformViews } from './platform-views/platform-views.ts';

/** An element that an overlay can follow in the DOM, and the point of the layer's content at its parent's corner. */
interface Anchor {
  readonly element: HTMLElement;
  readonly origin: Point;
}

/**
 * Shows frames on canvases inside the shadow. A layer's tiles come first in its node's element, and an overlay's come
 * right after the layer that it covers, so DOM order is paint order and nothing needs a z-index.
 */
export class CanvasPresenter implements RendererSession {
  readonly images = new ImageStore(domImageDecoder);
  readonly #shadow: Shadow;
  readonly #tiles: FrameTiles<HTMLCanvasElement>;
  readonly #platformViews: DomPlatformViews;
  readonly #holders = new Map<string, HTMLElement>();
  /** The inline style that each canvas and holder has, so that an unchanged one is not written again. */
  readonly #styles = new WeakMap<HTMLElement, string>();
  readonly #stop: () => void;
  #grounds = new Map<HTMLElement, string>();
  #frame: DrawFrame | undefined;

  constructor(
    shadow: Shadow,
    readonly text: TextSystem,
    stop: () => void,
  ) {
    this.#shadow = shadow;
    this.#stop = stop;
    this.#platformViews = new DomPlatformViews(shadow);
    this.#tiles = new FrameTiles({
      text,
      path: (d) => new Path2D(d),
      bitmap: (id) => this.images.bitmap(id),
      create: (opaque) => this.#createCanvas(opaque),
      prepare: (canvas) =>
        text.language === undefined ? canvas.removeAttribute('lang') : giveLanguage(canvas, text.language),
      release: (canvas) => canvas.remove(),
    });
  }

  present(frame: DrawFrame): void {
    this.#frame = frame;
    const layers = flatten(frame.root);
    this.#tiles.update(layers, frame.metrics.scale);
    for (const [key, holder] of this.#holders) {
      if (layers.some((layer) => layer.key === key)) continue;
      holder.remove();
      this.#holders.delete(key);
    }
    this.#mountContainer(frame.root, frame.metrics.scale);
    this.#setGrounds(layers);
    this.#platformViews.update(frame.platformViews);
  }

  dispose(): void {
    this.#platformViews.dispose();
    this.images.dispose();
    this.#stop();
    this.#frame = undefined;
    this.#tiles.update([], 1);
    this.#setGrounds([]);
    for (const holder of this.#holders.values()) holder.remove();
    this.#holders.clear();
  }

  #createCanvas(opaque: boolean): { canvas: HTMLCanvasElement; context: CanvasRenderingContext2D } {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { alpha: !opaque });
    if (!context) throw new Error('The window could not get a 2D canvas.');
    canvas.addEventListener('contextrestored', () => {
      this.#tiles.forget(canvas);
      if (this.#frame) this.present(this.#frame);
    });
    return { canvas, context };
  }

  #mountContainer(layer: Layer, scale: number): (Omit<Anchor, 'origin'> & { position: Point }) | undefined {
    const node = this.#shadow.get(keyOf({ uid: layer.node }));
    if (!node) return undefined;
    if (layer.viewport) node.scroller?.write(layer.viewport, layer.viewport, layer.viewport.extent);
    const holder = this.#fillHolder(layer, node.origin, scale);
    if (holder.parentElement !== node.content) node.content.prepend(holder);
    this.#mountChildren(layer, { x: 0, y: 0 }, { element: holder, origin: node.origin }, scale);
    return node;
  }

  /** `at` is where the layer lies in its nearest container. Returns the last anchor. */
  #mountChildren(layer: Layer, at: Point, first: Anchor, scale: number): Anchor {
    let anchor = first;
    for (const child of layer.children) {
      const corner = { x: at.x + child.bounds.x, y: at.y + child.bounds.y };
      if (child.kind === 'band') {
        const holder = this.#fillHolder(child, { x: 0, y: first.origin.y }, scale);
        const content = first.element.parentElement;
        if (holder.parentElement !== content) content?.prepend(holder);
        holder.classList.add('sticky-start');
        this.#style(holder, `width:${child.bounds.width}px;margin-left:${corner.x > 0 ? 'auto' : 0}`);
        this.#mountChildren(child, corner, { element: holder, origin: first.origin }, scale);
        continue;
      }
      if (child.kind === 'overlay') {
        const holder = this.#fillHolder(child, { x: 0, y: 0 }, scale);
        if (anchor.element.nextSibling !== holder) anchor.element.after(holder);
        // A scrollbar's thumb moves on every frame. Unlike `top`, a transform costs the page no layout and no paint.
        const [x, y] = [corner.x - anchor.origin.x, corner.y - anchor.origin.y];
        this.#style(holder, `left:0;top:0;will-change:transform;transform:translate(${x}px,${y}px)`);
        anchor = this.#mountChildren(child, corner, { element: holder, origin: anchor.origin }, scale);
        continue;
      }
      const mounted = this.#mountContainer(child, scale);
      if (mounted)
        anchor = {
          element: mounted.element,
          origin: { x: corner.x - mounted.position.x, y: corner.y - mounted.position.y },
        };
    }
    return anchor;
  }

  #fillHolder(layer: Layer, origin: Point, scale: number): HTMLElement {
    let holder = this.#holders.get(layer.key);
    if (!holder) {
      holder = Object.assign(document.createElement('div'), { className: 'tiles', ariaHidden: 'true' });
      this.#holders.set(layer.key, holder);
    }
    for (const { canvas, rect } of this.#tiles.of(layer)) {
      if (canvas.parentElement !== holder) holder.append(canvas);
      const [x, y] = [rect.x / scale - origin.x, rect.y / scale - origin.y];
      const fade = layer.opacity < 1 ? `;opacity:${layer.opacity}` : '';
      this.#style(
        canvas,
        `left:${x}px;top:${y}px;width:${rect.width / scale}px;height:${rect.height / scale}px${fade}`,
      );
    }
    return holder;
  }

  /** Without a GPU, an element's background slows each frame that it shows in. The document's own costs nothing. */
  #setGrounds(layers: readonly Layer[]): void {
    const grounds = new Map<HTMLElement, string>();
    for (const layer of layers) {
      const color = this.#tiles.hasGaps(layer) && groundOf(layer);
      const element = layer.kind === 'root' ? document.documentElement : this.#holders.get(layer.key)?.parentElement;
      if (color && element) grounds.set(element, color);
    }
    for (const element of this.#grounds.keys()) if (!grounds.has(element)) element.style.background = '';
    for (const [element, color] of grounds) if (color !== this.#grounds.get(element)) element.style.background = color;
    this.#grounds = grounds;
  }

  #style(element: HTMLElement, css: string): void {
    if (this.#styles.get(element) === css) return;
    this.#styles.set(element, css);
    element.style.cssText = css;
  }
}
