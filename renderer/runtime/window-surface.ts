import type { Size, SurfaceMetrics } from '../../shared/geometry.ts';
import type { SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import type { ForcedColors } from '../theme/forced-colors.ts';
import type { Cursor } from '../view/widget.ts';
import type { AppRuntimeOptions } from './app-runtime.ts';
import type { RequestFrame } from './redraw-scheduler.ts';

/** What the driver needs from the page, or from a stand-in for one. */
export interface WindowSurface {
  readonly metrics: SurfaceMetrics;
  readonly requestFrame: RequestFrame;
  /** Transitions end as they begin. */
  readonly isStill?: boolean;
  readonly forcedColors?: ForcedColors;
  readonly copyText?: AppRuntimeOptions['copyText'];
  /** Whether the keyboard is in a web page or in an app's own element. */
  readonly hasForeignFocus?: boolean;
  publish(commit: SemanticsCommit): void;
  /** These nodes are gone, and the commit that will say so is being held back. */
  withdraw?(nodes: readonly SemanticsNodeId[]): void;
  setCursor(cursor: Cursor): void;
  setTitle(title: string): void;
  /** The host has given the window this size, which the surface may not have heard of yet. */
  expectSize?(size: Size): void;
}
