import type { Radius } from '../../theme/theme.ts';
import type { Widget } from '../../view/widget.ts';
import { focusRing } from '../focus-ring.ts';

/** What the widgets that hold a platform view have in common. */
export const SURFACE: Pick<
  Widget<{ readonly label: string; readonly radius?: Radius }, unknown>,
  'paint' | 'intents' | 'selectedText'
> = {
  paint: ({ radius = 0 }, cx) => (cx.focusVisible ? [focusRing(cx, { ...cx.size, x: 0, y: 0 }, radius, 2)] : []),
  // With these, the Edit menu has the browser cut, copy and paste in whatever has the focus inside.
  intents: () => ['cut', 'copy', 'paste'],
  selectedText: () => '',
};

/** The size of a view that is given none, as of an `<iframe>`. */
export const DEFAULT_SIZE = { width: 300, height: 150 };
