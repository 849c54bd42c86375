import { EMPTY_RECT } from '../../shared/geometry.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';

/** What a widget last had a screen reader say. */
export interface Announced {
  readonly text: string;
  readonly onExpire: unknown;
}

/** Left for good, it would be read as part of the window. */
const KEEP_MS = 3000;

const region: Widget<Announced> = {
  layout(_, cx) {
    cx.wakeAfter(KEEP_MS);
    return { place: EMPTY_RECT };
  },
  semantics: ({ text }) => ({ id: 'casement.announcement', role: 'status', text }),
  event({ onExpire }, event, cx) {
    if (event.type === 'tick') cx.send(onExpire);
    return false;
  },
};

/** A live region that draws nothing. */
export function announcement(said: Announced): View<unknown> {
  return viewOf(region, { ...said, key: 'announcement' });
}
