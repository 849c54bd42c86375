import type { DomContent, DomSurfaceProps } from '../../widgets/platform/dom-view.ts';
import type { WebSurfaceProps } from '../../widgets/platform/web-view.ts';

/** Fills a container with one kind of platform view. */
type Mount = (container: HTMLElement, props: never) => DomContent<never>;

function mountWeb(container: HTMLElement, first: WebSurfaceProps): DomContent<WebSurfaceProps> {
  let shown: string | undefined;
  const update = ({ ticket }: WebSurfaceProps): void => {
    if (ticket === shown) return;
    shown = ticket;
    if (ticket === undefined) return container.replaceChildren();
    const element = document.createElement('webview');
    element.setAttribute('src', ticket);
    // The page's policy refuses the style sheet that the element brings.
    element.style.cssText = 'display:flex;width:100%;height:100%;outline:none';
    container.replaceChildren(element);
  };
  update(first);
  return { update };
}

function mountDom(container: HTMLElement, { mount, value, signal }: DomSurfaceProps): DomContent<DomSurfaceProps> {
  // This runs while a frame is presented, which neither a message nor an error may cut short.
  const later = (sent: Parameters<typeof signal>[0]): void => queueMicrotask(() => signal(sent));
  const guard = <Value>(work: () => Value): Value | undefined => {
    try {
      return work();
    } catch (error) {
      later({ error });
      return undefined;
    }
  };
  const content = guard(() => mount(container, value, (message) => later({ message })) ?? undefined);
  let shown = value;
  return {
    update(next) {
      if (Object.is(next.value, shown)) return;
      shown = next.value;
      guard(() => content?.update?.(shown));
    },
    dispose() {
      try {
        content?.dispose?.();
      } catch (error) {
        // The widget has gone, and can show nothing.
        reportError(error);
      }
    },
  };
}

/** The kinds that a page can show. */
export const MOUNTS: ReadonlyMap<string, Mount> = new Map<string, Mount>([
  ['web', mountWeb],
  ['dom', mountDom],
]);
