import type { Node } from './node.ts';
import type { EventContext } from './widget.ts';

/** A message that goes to a widget and not to the program. */
export class LocalMessage {
  constructor(
    readonly node: Node,
    readonly run: (cx: EventContext<unknown>) => void,
  ) {}
}
