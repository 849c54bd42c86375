import {
  ArrowBigLeft,
  ArrowBigRight,
  ArrowLeft,
  ArrowLeftFromLine,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightFromLine,
  ArrowRightToLine,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  CornerDownLeft,
  CornerDownRight,
  ExternalLink,
  Forward,
  List,
  LogIn,
  LogOut,
  MoveLeft,
  MoveRight,
  PanelLeft,
  PanelRight,
  Redo,
  Redo2,
  Reply,
  Send,
  Undo,
  Undo2,
} from 'lucide';
import { equal } from '../../shared/equal.ts';
import type { Point } from '../../shared/geometry.ts';
import type { PathCommand } from '../paint/draw-command.ts';
import type { Color, HexColor } from '../theme/theme.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import type { ViewProps } from './box.ts';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** SVG shapes on a 24 × 24 grid, as the `lucide` package exports them. */
export type IconShape = readonly (readonly [tag: string, attributes: Attributes])[];

export interface IconProps extends ViewProps {
  readonly size?: number;
  readonly color?: Color;
  /** Without a label the icon is decoration, and screen readers skip it. */
  readonly label?: string;
}

/** Lucide's icons that point forward or back. */
const DIRECTIONAL: readonly IconShape[] = [
  ArrowBigLeft,
  ArrowBigRight,
  ArrowLeft,
  ArrowLeftFromLine,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightFromLine,
  ArrowRightToLine,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  CornerDownLeft,
  CornerDownRight,
  ExternalLink,
  Forward,
  List,
  LogIn,
  LogOut,
  MoveLeft,
  MoveRight,
  PanelLeft,
  PanelRight,
  Redo,
  Redo2,
  Reply,
  Send,
  Undo,
  Undo2,
];

type Outline = Pick<PathCommand, 'd' | 'directional'>;

const outlines = new WeakMap<IconShape, Outline>();

const widget: Widget<IconProps & { readonly shape: IconShape }> = {
  layout: (props) => ({ ...props, width: props.size ?? 16, height: props.size ?? 16 }),
  paint: ({ shape, size, color = 'text' }, cx) => [drawIcon(shape, { x: 0, y: 0 }, cx.color(color), size)],
  semantics: ({ label }) => (label === undefined ? undefined : { role: 'img', label }),
};

/** A line icon. */
export function icon(props: IconProps, shape: IconShape): View {
  return viewOf(widget, { ...props, shape });
}

/** An icon as a command, for widgets that paint one themselves. */
export function drawIcon(shape: IconShape, { x, y }: Point, color: HexColor, size = 16): PathCommand {
  return {
    type: 'path',
    ...outlineOf(shape),
    viewBox: 24,
    stroke: size > 20 ? 1.75 : 2,
    color,
    x,
    y,
    width: size,
    height: size,
  };
}

/** A copy of a shape that a right-to-left layout turns round, or with `false` one that it leaves alone. */
export function directional(shape: IconShape, turns = true): IconShape {
  const copy = [...shape];
  outlines.set(copy, { d: outlineOf(shape).d, directional: turns });
  return copy;
}

function outlineOf(shape: IconShape): Outline {
  const outline = outlines.get(shape) ?? {
    d: shape.map(([tag, attributes]) => pathOf(tag, attributes)).join(''),
    // By value, because an app may have a copy of the package of its own.
    directional: DIRECTIONAL.some((known) => equal(known, shape)),
  };
  outlines.set(shape, outline);
  return outline;
}

function pathOf(tag: string, attributes: Attributes): string {
  const n = (name: string): number => Number(attributes[name] ?? 0);
  switch (tag) {
    case 'path':
      // A path may begin with a relative move, which counts from the origin and not from the shape before it.
      return `M0 0${attributes.d}`;
    case 'line':
      return `M${n('x1')} ${n('y1')}L${n('x2')} ${n('y2')}`;
    case 'polyline':
      return `M${attributes.points}`;
    case 'polygon':
      return `M${attributes.points}Z`;
    case 'circle':
    case 'ellipse': {
      const [rx, ry] = [n('r') || n('rx'), n('r') || n('ry')];
      return `M${n('cx') - rx} ${n('cy')}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
    }
    case 'rect': {
      const r = Math.min(n('rx') || n('ry'), n('width') / 2, n('height') / 2);
      const [width, height] = [n('width') - 2 * r, n('height') - 2 * r];
      const arc = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
      return `M${n('x') + r} ${n('y')}h${width}${arc(r, r)}v${height}${arc(-r, r)}h${-width}${arc(-r, -r)}v${-height}${arc(r, -r)}Z`;
    }
    default:
      throw new Error(`An icon cannot hold a <${tag}> element.`);
  }
}
