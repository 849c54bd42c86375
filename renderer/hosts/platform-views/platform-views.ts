import { isEmpty } from '../../../shared/geometry.ts';
import type { PlatformViewPlacement } from '../../paint/platform-views.ts';
import { keyOf } from '../../semantics/semantic-tree.ts';
import type { Shadow } from '../../shadow/shadow.ts';
import { Holder } from './holder.ts';

/** Keeps a page's platform views in step with its frames. None ever moves in the DOM, which would reload a web page. */
export class DomPlatformViews {
  readonly #shadow: Shadow;
  readonly #holders = new Map<number, Holder>();

  constructor(shadow: Shadow) {
    this.#shadow = shadow;
  }

  /** Call it once the frame's tiles are mounted. */
  update(placements: readonly PlatformViewPlacement[]): void {
    const ownerOf = (uid: number): Holder['owner'] | undefined => this.#shadow.get(keyOf({ uid }));
    for (const [uid, holder] of this.#holders) {
      const placement = placements.find(({ node }) => node === uid);
      // One that is squeezed to nothing, as in a collapsed pane, is in no frame but keeps its state.
      const stays = placement ? placement.kind === holder.first.kind : isEmpty(holder.owner.node.bounds);
      if (stays && ownerOf(uid) === holder.owner) continue;
      holder.dispose();
      this.#holders.delete(uid);
    }
    for (const placement of placements) {
      const [holder, owner] = [this.#holders.get(placement.node), ownerOf(placement.node)];
      if (holder) holder.update(placement);
      else if (owner) this.#holders.set(placement.node, new Holder(owner, placement));
    }
  }

  dispose(): void {
    for (const holder of this.#holders.values()) holder.dispose();
    this.#holders.clear();
  }
}
