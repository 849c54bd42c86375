import { equal } from '../../shared/equal.ts';
import type { Size } from '../../shared/geometry.ts';
import type { Canvas2D, PaintResources } from './painter.ts';

/** A canvas that is never shown, only drawn onto another. */
export interface Surface {
  readonly canvas: CanvasImageSource;
  readonly context: Canvas2D;
}

interface Spare extends Surface {
  readonly size: Size;
  readonly isOpaque: boolean;
}

const spares = new WeakMap<PaintResources, Spare[]>();
const retained = new WeakMap<PaintResources, WeakMap<object, Surface & { readonly inputs: unknown }>>();

/** Enough for a tile of each kind and a few nested fades. */
const MAX_SPARES = 6;

/** A blank surface. Its size is in device pixels. */
function createSurface(resources: PaintResources, { width, height }: Size, isOpaque = false): Surface {
  const { canvas, context } = resources.create(isOpaque);
  canvas.width = width;
  canvas.height = height;
  resources.prepare?.(canvas);
  // A provider's contexts can draw its own canvases.
  return { canvas: canvas as CanvasImageSource, context };
}

/** A canvas that is only dropped keeps its pixels until the next full garbage collection, which may be minutes away. */
export function freePixels(canvas: { width: number; height: number }): void {
  canvas.width = canvas.height = 1;
}

/** Lends a surface of exactly this size, which still holds whatever was last drawn on it. */
export function withSurface(
  resources: PaintResources,
  size: Size,
  isOpaque: boolean,
  use: (surface: Surface) => void,
): void {
  const free = spares.get(resources) ?? [];
  spares.set(resources, free);
  const index = free.findIndex(
    (each) => each.isOpaque === isOpaque && each.size.width === size.width && each.size.height === size.height,
  );
  const [spare = { ...createSurface(resources, size, isOpaque), size, isOpaque }] =
    index < 0 ? [] : free.splice(index, 1);
  use(spare);
  if (free.push(spare) > MAX_SPARES) free.shift();
}

/** A surface that lives as long as its owner, and is drawn again only when the inputs differ. */
export function retainedSurface(
  resources: PaintResources,
  owner: object,
  size: Size,
  inputs: unknown,
  draw: (surface: Surface) => void,
): Surface {
  const owned = retained.get(resources) ?? new WeakMap<object, Surface & { readonly inputs: unknown }>();
  retained.set(resources, owned);
  const kept = owned.get(owner);
  if (kept && equal(kept.inputs, inputs)) return kept;
  const surface = { ...createSurface(resources, size), inputs };
  draw(surface);
  owned.set(owner, surface);
  return surface;
}

/** Drops every surface, because the canvases have lost their pixels. */
export function forgetSurfaces(resources: PaintResources): void {
  spares.delete(resources);
  retained.delete(resources);
}
