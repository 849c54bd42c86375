import type { Widget } from '../../view/widget.ts';

/** A widget that only paints, over its whole parent. As the last child, it shows above siblings that would hide the parent's paint. */
export function overpaint<Props = object>(paint: NonNullable<Widget<Props>['paint']>): Widget<Props> {
  return { layout: () => ({ top: 0, right: 0, bottom: 0, left: 0 }), behavior: () => ({ passive: true }), paint };
}
