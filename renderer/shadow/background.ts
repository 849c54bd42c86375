import type { SemanticsNodeId } from '../../shared/semantics.ts';
import type { ShadowNode } from './shadow-node.ts';

/** Makes what is behind a modal inert, but for the few nodes that a screen reader needs to present the modal. */
export class Background {
  readonly #nodeOf: (key: SemanticsNodeId) => ShadowNode | undefined;
  #inert = new Set<ShadowNode>();
  #modal: ShadowNode | undefined;
  #opener: ShadowNode | undefined;

  constructor(nodeOf: (key: SemanticsNodeId) => ShadowNode | undefined) {
    this.#nodeOf = nodeOf;
  }

  /** `left` is the node that the focus is leaving, if it is moving. */
  update(root: ShadowNode, left: ShadowNode | undefined): void {
    const index = root.children.findLastIndex((child) => child.node.modal);
    const modal = root.children[index];
    // Orca names a dialog only if the node that the focus came from still exists, so that stays until the next move.
    // An alert it reads out in any case.
    const isAlert = modal?.children.some(({ node }) => node.role === 'alertdialog');
    if (modal !== this.#modal || left) this.#opener = isAlert ? undefined : left;
    this.#modal = modal;

    // `aria-modal` hides all that is outside the dialog, such as its own menus and toasts. What is behind it is inert anyway.
    const isAlone = root.children.slice(index + 1).every(({ node }) => node.role === 'tooltip');
    for (const { node, element } of modal?.children ?? [])
      if (node.role === 'dialog' || node.role === 'alertdialog') element.ariaModal = isAlone ? 'true' : null;

    const inert = new Set<ShadowNode>();
    if (modal) {
      // Inert text names and describes nothing.
      const kept = new Set([this.#opener, ...root.children.slice(index).flatMap((child) => this.#sources(child))]);
      const holders = new Set([...kept].flatMap(ancestorsOf));
      const cover = (node: ShadowNode): void => {
        if (kept.has(node)) return;
        if (holders.has(node)) node.children.forEach(cover);
        else inert.add(node);
      };
      root.children.slice(0, index).forEach(cover);
    }
    for (const node of this.#inert) if (!inert.has(node)) node.element.inert = false;
    for (const node of inert) if (!this.#inert.has(node)) node.element.inert = true;
    this.#inert = inert;
  }

  /** The nodes that label or describe anything in a subtree. */
  #sources({ node: { labelledBy = [], describedBy = [] }, children }: ShadowNode): ShadowNode[] {
    const own = [...labelledBy, ...describedBy].flatMap((key) => this.#nodeOf(key) ?? []);
    return [...own, ...children.flatMap((child) => this.#sources(child))];
  }
}

function ancestorsOf(node: ShadowNode | undefined): ShadowNode[] {
  return node?.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}
