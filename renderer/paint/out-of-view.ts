import { overlaps, translate } from '../../shared/geometry.ts';
import { type Node, Pass } from '../view/node.ts';
import type { Picture } from './picture.ts';

/**
 * Half of the rows that a scroll view keeps drawn are out of view, ready for a scroll. While they change on every
 * frame nobody would see what is drawn of them, so they can keep their last picture.
 */
export class OutOfView {
  /** The scroll views that have a row left unpainted. */
  readonly #behind = new Set<Node>();
  #waits = false;

  get isBehind(): boolean {
    return this.#behind.size > 0;
  }

  /** Says whether such rows wait in this frame, and has the paint pass look again at those that have. */
  startFrame(waits: boolean): void {
    this.#waits = waits;
    for (const scroller of this.#behind) if (scroller.mounted) scroller.touch(Pass.paint);
    this.#behind.clear();
  }

  /** The picture that a child of a scroll view keeps, if it can wait. */
  keptPicture(scroller: Node, { picture, bounds, layout, pending }: Node): Picture | undefined {
    const viewport = scroller.scroll?.viewport;
    if (!this.#waits || !viewport || !picture || !(pending & Pass.paint) || !layout.place || layout.pin)
      return undefined;
    if (overlaps(bounds, viewport) || overlaps(translate(picture.ink, picture.x, picture.y), viewport))
      return undefined;
    this.#behind.add(scroller);
    return picture;
  }
}
