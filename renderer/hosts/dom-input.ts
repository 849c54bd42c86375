import type { InputEvent, Modifiers, Platform, PointerInput } from '../../shared/input.ts';
import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import { isModifierKey, isTyping, keyOfPress, opensContextMenu } from '../input/keys.ts';
import { insteadOfActivate } from '../semantics/default-action.ts';
import { isForeign, listen, PLATFORM_VIEW } from '../shadow/foreign.ts';
import type { Shadow } from '../shadow/shadow.ts';
import { listenForTouch, type TouchSink } from './dom-touch.ts';
import { followFocus, isWindowKey, tabInto } from './platform-views/keyboard.ts';

export interface InputSink extends TouchSink {
  activate(node: SemanticsNodeId): void;
  /** The user has done something in a platform view. */
  worked(): void;
}

/** What Chromium reports as the key code of a key that an input method has taken. */
const COMPOSING_KEY_CODE = 229;

/**
 * Turns the page's events into runtime input. It listens to mouse events, which carry the click count and follow a drag
 * out of the window. A tap arrives as those too, and the wheel stays with the compositor.
 */
export function listenForInput(shadow: Shadow, platform: Platform, sink: InputSink): void {
  /** The click count of the press under way, or 0. */
  let clicks = 0;
  let endedPress = false;
  let pressedMenuKey = false;
  let isMouse = true;
  /** Alt is down, and nothing else has happened since. */
  let isAltAlone = false;

  const setClicks = (count: number): void => {
    clicks = count;
    // A web page would take the pointer from a drag that passes over it.
    for (const view of document.getElementsByClassName(PLATFORM_VIEW)) view.classList.toggle('passive', count > 0);
  };
  const send = (event: InputEvent): boolean => {
    shadow.adoptPending();
    return sink.input(event);
  };
  const sendPointer = (type: PointerInput['type'], event: MouseEvent): void => {
    send({ type, x: event.clientX, y: event.clientY, clicks, ...modifiersOf(event) });
  };
  const press = (node: SemanticNode): void => {
    const action = insteadOfActivate(node);
    if (action) return shadow.act(node.key, action);
    shadow.adoptPending();
    sink.activate(node.key);
  };

  const touch = listenForTouch({
    input: send,
    grabAt(point) {
      shadow.adoptPending();
      return sink.grabAt(point);
    },
  });
  window.addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'));
  listen(window, 'mousedown', (event) => {
    // The runtime moves the focus and the selection.
    event.preventDefault();
    endedPress = pressedMenuKey = isAltAlone = false;
    // On macOS this is a secondary click.
    if (platform === 'mac' && event.ctrlKey) return;
    // An assistive action comes with made-up mouse events that have no click count. Its `click` is handled below.
    if (event.button !== 0 || event.detail === 0) return;
    setClicks(event.detail);
    sendPointer('pointer-down', event);
    shadow.restoreFocus();
  });
  window.addEventListener('mousemove', (event) => {
    if (clicks > 0 && (event.buttons & 1) === 0) {
      // The release went elsewhere, such as to a window that the press opened.
      setClicks(0);
      send({ type: 'pointer-cancel' });
    }
    if (clicks > 0 || !isForeign(event.target)) sendPointer('pointer-move', event);
  });
  window.addEventListener(
    'mouseover',
    ({ target }) => clicks === 0 && isForeign(target) && send({ type: 'pointer-leave' }),
  );
  for (const type of ['pointerdown', 'keydown', 'beforeinput'])
    window.addEventListener(type, ({ target }) => isForeign(target) && sink.worked(), true);
  followFocus(shadow, (shift) => send({ type: 'key', key: 'Tab', shift, ctrl: false, alt: false, meta: false }));
  window.addEventListener('mouseup', (event) => {
    if (event.button !== 0 || clicks === 0) return;
    sendPointer('pointer-up', event);
    setClicks(0);
    endedPress = true;
    // What a finger has tapped would otherwise stay lit, and show its tooltip.
    if (!isMouse) send({ type: 'pointer-leave' });
  });
  listen(window, 'click', (event) => {
    const node = endedPress && event.detail > 0 ? undefined : shadow.nodeAt(event.target);
    endedPress = false;
    if (node) press(node);
  });
  document.documentElement.addEventListener('mouseleave', () => send({ type: 'pointer-leave' }));

  // Alt by itself leads to a menu bar. Only its release shows that it was by itself, so that counts as a key.
  window.addEventListener('keyup', (event) => {
    if (isAltAlone && event.key === 'Alt' && send({ type: 'key', key: 'Alt', ...modifiersOf(event), alt: false }))
      event.preventDefault();
    isAltAlone = false;
  });
  window.addEventListener('blur', () => (isAltAlone = false));

  window.addEventListener('keydown', (event) => {
    isAltAlone = platform !== 'mac' && event.key === 'Alt' && !event.ctrlKey && !event.shiftKey && !event.metaKey;
    // oxlint-disable-next-line typescript/no-deprecated -- nothing else marks the key that starts a composition
    if (event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
    const modifiers = modifiersOf(event);
    const { code, repeat } = event;
    const altGraph = event.getModifierState('AltGraph');
    const input = {
      type: 'key',
      key: keyOfPress(event.key, code, modifiers),
      code,
      repeat,
      altGraph,
      ...modifiers,
    } as const;
    if (isForeign(event.target) && (event.defaultPrevented || !isWindowKey(input, platform))) return;
    // These are for the node that a screen reader has just presented.
    const stray = event.key === 'Enter' || event.key === ' ' ? shadow.strayFocus : undefined;
    if (stray) {
      event.preventDefault();
      return press(stray);
    }
    // Chromium carries out some assistive actions as an arrow key, aimed at a node that may not have the focus.
    const aimedAt = event.target === document.activeElement ? undefined : shadow.nodeAt(event.target);
    if (aimedAt) shadow.act(aimedAt.key, { type: 'focus' });
    // Under load, Chromium can deliver an input method's text after the plain key of its next keystroke.
    const mayBeComposing = shadow.hasStandIn && isTyping(input, platform);
    // Screen readers let modifiers through while they keep the rest of a command.
    if (!isModifierKey(event.key) && !mayBeComposing) shadow.restoreFocus();
    if (aimedAt && aimedAt.key !== shadow.nodeAt(document.activeElement)?.key) return;
    pressedMenuKey = platform === 'windows' && opensContextMenu(input);
    if (send(input) && !(event.key === 'Tab' && tabInto(event.shiftKey))) event.preventDefault();
  });

  listen(window, 'contextmenu', (event) => {
    event.preventDefault();
    // The runtime has seen the key, and Windows sends this for it all the same.
    const isRepeat = pressedMenuKey;
    pressedMenuKey = false;
    if (isRepeat || (!isMouse && touch.hold())) return;
    const isPointed = event.button >= 0 || event.pointerType === 'touch' || event.pointerType === 'pen';
    const node = shadow.nodeAt(event.target);
    if (isPointed) send({ type: 'context-menu', at: { x: event.clientX, y: event.clientY } });
    else if (node) shadow.act(node.key, { type: 'show-menu' });
  });
}

function modifiersOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent | KeyboardEvent): Modifiers {
  return { shift: shiftKey, ctrl: ctrlKey, alt: altKey, meta: metaKey };
}
