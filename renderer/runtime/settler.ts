import { LIMITS } from '../../shared/limits.ts';
import type { Finder } from '../find/finder.ts';
import { followAnchors } from '../layout/anchors.ts';
import { layoutPass } from '../layout/layout-pass.ts';
import { scrollFromStart } from '../layout/scrolling.ts';
import { buildPass } from '../view/build-pass.ts';
import { Pass } from '../view/node.ts';
import type { Tree } from '../view/tree.ts';
import type { ViewEffect } from './effect.ts';
import type { ProgramLoop } from './program-loop.ts';
import type { ProgramView } from './program-view.ts';

interface SettlerParts {
  readonly tree: Tree;
  readonly view: ProgramView;
  readonly loop: ProgramLoop;
  readonly finder: Finder;
  log(this: void, line: string): void;
}

/** Builds and lays out until the tree rests, and applies the effects that were waiting for that. */
export class Settler {
  readonly #parts: SettlerParts;
  readonly #effects: ViewEffect[] = [];

  constructor(parts: SettlerParts) {
    this.#parts = parts;
  }

  /** Holds an effect until the view that it names has been built. */
  enqueue(effect: ViewEffect): void {
    this.#effects.push(effect);
    this.#parts.tree.host.changed();
  }

  settle(): void {
    // Building can change a layout that a widget builds from.
    for (let round = 0; round < LIMITS.settleRounds; round++) if (!this.#step()) return;
    this.giveUp();
  }

  /** Reports a view that never rests, and leaves it as it is until something else changes. */
  giveUp(): void {
    const { tree, view } = this.#parts;
    view.fail(new Error('A view never comes to rest: building or drawing it changes it again each time.'));
    this.#step();
    view.isStale = false;
    layoutPass(tree);
    for (const node of tree.root.walk(true)) node.take(Pass.build);
  }

  /** Says whether there was anything to do. */
  #step(): boolean {
    const { tree, view, loop, finder } = this.#parts;
    if (view.isStale) view.build(tree, loop, () => this.#buildTree());
    else if (tree.root.pending & (Pass.build | Pass.layout)) this.#buildTree();
    else if (this.#effects.length > 0) this.#applyEffects();
    else return followAnchors(tree) || finder.step();
    return true;
  }

  #buildTree(): void {
    const { tree, finder } = this.#parts;
    buildPass(tree);
    layoutPass(tree);
    tree.focus.repair(this.#effects.some(({ type }) => type === 'focus'));
    tree.pointer.selection.follow();
    finder.follow();
  }

  #applyEffects(): void {
    const { tree, log } = this.#parts;
    for (const effect of this.#effects.splice(0)) {
      const node = tree.find(effect.id);
      if (!node) log(`Cannot ${effect.type} "${effect.id}": no view has that id.`);
      else if (effect.type === 'focus') tree.focus.enter(node);
      else scrollFromStart(node, effect.offset);
    }
    tree.focus.arrive();
  }
}
