/** The class of the element that holds a platform view. What is inside it is not the shadow's. */
export const PLATFORM_VIEW = 'platform-view';

/** Whether something is inside a platform view, whose events and focus are its own business. */
export function isForeign(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(`.${PLATFORM_VIEW}`) !== null;
}

/** Listens for the page's events, apart from those of its platform views. */
export function listen<Type extends keyof GlobalEventHandlersEventMap>(
  target: GlobalEventHandlers,
  type: Type,
  listener: (event: GlobalEventHandlersEventMap[Type]) => unknown,
): void {
  target.addEventListener(type, (event) => isForeign(event.target) || listener(event));
}
