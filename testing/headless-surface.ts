import type { SurfaceMetrics } from '../shared/geometry.ts';
import type { SemanticsCommit } from '../shared/semantics.ts';
import type { WindowSurface } from '../renderer/runtime/window-surface.ts';
import type { Cursor } from '../renderer/view/widget.ts';

import { SkiaSession } from './skia-renderer.ts';

/** Stands in for a page. Frames run when the test lets the app settle. */
export class HeadlessSurface implements WindowSurface {
  readonly session = new SkiaSession();
  lastCommit: SemanticsCommit | undefined;
  /** The frame that the runtime has asked for, if any. */
  nextFrame: (() => void) | undefined;
  cursor: Cursor = 'default';
  title = '';
  isStill = true;

  constructor(public metrics: SurfaceMetrics) {}

  readonly requestFrame = (callback: () => void): (() => void) => {
    this.nextFrame = callback;
    return () => (this.nextFrame = undefined);
  };

  publish(commit: SemanticsCommit): void {
    this.lastCommit = commit;
  }

  setCursor(cursor: Cursor): void {
    this.cursor = cursor;
  }

  setTitle(title: string): void {
    this.title = title;
  }
}
