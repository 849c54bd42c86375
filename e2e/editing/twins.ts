import type { Page } from '@playwright/test';

const KEY_CODES = {
  Backspace: 8,
  Enter: 13,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
  a: 65,
};
const [CONTROL, SHIFT] = [2, 8];

/** Pressed after each step. No control uses it, and the page notes the state when it comes up. */
const MARK = { type: 'keyUp', key: 'F24', windowsVirtualKeyCode: 135 };

/** The DevTools commands for a step. */
function commandsOf({ key: shortcut, type, click, clicks, shift, to }, origin) {
  if (type) return [['Input.insertText', { text: type }]];
  if (shortcut) {
    const key = shortcut.split('+').at(-1);
    const modifiers = (shortcut.includes('Control') ? CONTROL : 0) | (shortcut.includes('Shift') ? SHIFT : 0);
    const press = key === 'Enter' ? { type: 'keyDown', text: '\r' } : { type: 'rawKeyDown' };
    return [['Input.dispatchKeyEvent', { ...press, key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] }]];
  }
  const mouse = (action, { x, y }, clickCount) => [
    'Input.dispatchMouseEvent',
    { type: action, x: origin.x + x, y: origin.y + y, button: 'left', clickCount, modifiers: shift ? SHIFT : 0 },
  ];
  return Array.from({ length: clicks }, (_, index) => [
    mouse('mousePressed', click, index + 1),
    // Chromium starts to select on the first move, and extends on the next.
    ...(to && index + 1 === clicks ? [mouse('mouseMoved', click, 0), mouse('mouseMoved', to, 0)] : []),
    mouse('mouseReleased', index + 1 === clicks ? (to ?? click) : click, index + 1),
  ]).flat();
}

/** Runs in the page. Makes a native control that can lie over ours, with the same font and the same box for its text. */
function addTwin(ours) {
  const { x, y, width, height } = ours.getBoundingClientRect();
  const { font, padding } = getComputedStyle(ours);
  const twin = document.body.appendChild(document.createElement(ours.localName));
  twin.dir = 'auto';
  twin.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; margin: 0;
    box-sizing: border-box; border: 0; padding: ${padding}; font: ${font}; text-rendering: geometricPrecision;
    overflow: hidden; resize: none`;
  // The runtime listens on the window.
  for (const type of ['keydown', 'mousedown', 'mousemove', 'mouseup', 'click'])
    twin.addEventListener(type, (event) => event.stopPropagation());
  twin.addEventListener('dragstart', (event) => event.preventDefault());

  let states;
  const note = () => {
    const { value, selectionStart: start, selectionEnd: end, selectionDirection } = document.activeElement;
    const [anchor, head] = selectionDirection === 'backward' ? [end, start] : [start, end];
    const overflows = twin.scrollWidth > twin.clientWidth || twin.scrollHeight > twin.clientHeight;
    states.push({ value, anchor, head, overflows });
  };
  addEventListener('keyup', note);
  return {
    begin(isNative) {
      states = [];
      twin.hidden = !isNative;
      const element = isNative ? twin : ours;
      element.focus();
      element.select();
    },
    states: () => states,
  };
}

/** Plays scripts on one of our controls and on its native twin. Each gives the state at the start and after each step. */
export async function twinsOf(page: Page, id: string) {
  const control = page.getByTestId(id);
  const box = await control.boundingBox();
  const twins = await control.evaluateHandle(addTwin);
  const session = await page.context().newCDPSession(page);

  const play = async ({ text, steps }, isNative) => {
    await twins.evaluate((each, native) => each.begin(native), isNative);
    const start = [{ key: 'Delete' }, ...(text ? [{ type: text }] : []), { key: 'Control+End' }];
    const commands = [start, ...steps.map((step) => [step])].flatMap((group) => [
      ...group.flatMap((step) => commandsOf(step, box)),
      ['Input.dispatchKeyEvent', MARK],
    ]);
    // Keys stay in order without waiting. Text and the mouse take other routes to the page.
    let sent = [];
    for (const [index, [method, parameters]] of commands.entries()) {
      sent.push(session.send(method, parameters));
      if (method === 'Input.dispatchKeyEvent' && commands[index + 1]?.[0] === method) continue;
      await Promise.all(sent);
      sent = [];
    }
    return twins.evaluate((each) => each.states());
  };
  return {
    width: box.width,
    play: async (script) => ({ native: await play(script, true), ours: await play(script, false) }),
  };
}

/** A state with `|` for the caret, and `^` for the anchor of a selection. */
export function written({ value, anchor, head }) {
  const [from, to] = [Math.min(anchor, head), Math.max(anchor, head)];
  const [open, close] = from === to ? ['', '|'] : anchor < head ? ['^', '|'] : ['|', '^'];
  return value.slice(0, from) + open + value.slice(from, to) + close + value.slice(to);
}
