import type { PlatformViewPlacement } from '../../paint/platform-views.ts';
import { PLATFORM_VIEW } from '../../shadow/foreign.ts';
import type { ShadowNode } from '../../shadow/shadow-node.ts';
import type { DomContent } from '../../widgets/platform/dom-view.ts';
import { MOUNTS } from './contents.ts';
import { tabGuard } from './keyboard.ts';

/** One platform view in the element of its node, which places, clips and scrolls it. */
export class Holder {
  readonly #element = Object.assign(document.createElement('div'), { className: PLATFORM_VIEW });
  readonly #content: DomContent<never> | undefined;

  constructor(
    readonly owner: ShadowNode,
    readonly first: PlatformViewPlacement,
  ) {
    const container = document.createElement('div');
    container.style.cssText = 'position:absolute;inset:0';
    this.#element.append(tabGuard(), container, tabGuard());
    owner.content.append(this.#element);
    this.#fade(first);
    // The widget that names a kind gives the props of that kind.
    this.#content = MOUNTS.get(first.kind)?.(container, first.props as never);
  }

  update(placement: PlatformViewPlacement): void {
    this.#fade(placement);
    this.#content?.update?.(placement.props as never);
  }

  dispose(): void {
    this.#content?.dispose?.();
    this.#element.remove();
  }

  #fade({ opacity, concealed }: PlatformViewPlacement): void {
    this.#element.style.opacity = opacity < 1 ? String(opacity) : '';
    this.#element.style.visibility = concealed ? 'hidden' : '';
  }
}
