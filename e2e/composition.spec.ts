import { LONG, test } from './editing/text-app.ts';
import { expect } from './fixtures.ts';
import { capture } from './pixels.ts';

/** The longest horizontal and vertical lines of dark pixels in a box, which are the underline and the caret. */
async function linesIn(app, box) {
  const image = await capture(app, box);
  const isInk = (x, y) =>
    x < image.width &&
    y < image.height &&
    [0, 1, 2].every((part) => image.data[(y * image.width + x) * 4 + part] < 0x50);
  const longest = (dx, dy) => {
    let best = { length: 0 };
    for (let y = 0; y < image.height; y++) {
      for (let x = 0; x < image.width; x++) {
        let length = 0;
        while (length < 100 && isInk(x + dx * length, y + dy * length)) length++;
        if (length > best.length) best = { x: box.x + x, y: box.y + y, length };
      }
    }
    return best;
  };
  return { underline: longest(1, 0), caret: longest(0, 1) };
}

/** Where the browser has laid out the focused element's caret, which is what it tells an input method. */
async function elementCaret({ page, session }) {
  const offset = await page.evaluate(() => document.activeElement.selectionEnd);
  const { result } = await session.send('Runtime.evaluate', { expression: 'document.activeElement' });
  const { node } = await session.send('DOM.describeNode', { objectId: result.objectId, depth: 3, pierce: true });
  const { backendNodeId } = node.shadowRoots[0].children.at(-1);
  const { object } = await session.send('DOM.resolveNode', { backendNodeId });
  const lastCharacter = function (end) {
    const walker = document.createTreeWalker(this, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    const lengthOf = (each) => each.length ?? Number(each.localName === 'br');
    let rest = end;
    while (lengthOf(walker.nextNode()) < rest) rest -= lengthOf(walker.currentNode);
    const range = new Range();
    range.setStart(walker.currentNode, rest - 1);
    range.setEnd(walker.currentNode, rest);
    return range.getBoundingClientRect().toJSON();
  };
  const call = { objectId: object.objectId, functionDeclaration: String(lastCharacter), returnByValue: true };
  return (await session.send('Runtime.callFunctionOn', { ...call, arguments: [{ value: offset }] })).result.value;
}

async function expectAligned(text, control, side = 'right') {
  await expect(async () => {
    const { underline, caret } = await linesIn(text.app, await control.boundingBox());
    const element = await elementCaret(text);
    expect(caret.length).toBeGreaterThanOrEqual(16);
    expect(underline.length).toBeGreaterThan(20);
    expect(Math.abs(underline.x + (side === 'right' ? underline.length : 0) - caret.x)).toBeLessThanOrEqual(2);
    expect(Math.abs(element[side] - caret.x)).toBeLessThanOrEqual(2);
    expect(Math.abs(element.y + element.height / 2 - (caret.y + 8))).toBeLessThanOrEqual(2);
  }).toPass({ timeout: 10_000 });
}

for (const [name, id, value, keys, composed, side] of [
  ['a field', 'line', 'one two', ['ArrowLeft'], 'にほん'],
  ['a scrolled field', 'line', 'word '.repeat(40), [], 'にほん'],
  ['a scrolled right-to-left field', 'line', 'שלום עולם '.repeat(20), [], 'אבגדה', 'left'],
  ['a text area', 'area', 'one\ntwo three', [], 'にほん'],
  ['a megabyte of text', 'area', LONG, ['PageUp', 'PageUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft'], 'にほん'],
] as const) {
  test(`in ${name}, a composition is underlined and the element's caret is at the drawn one`, async ({ text }) => {
    const control = text.page.getByTestId(id);
    await control.fill(value);
    await text.press(...keys);
    await text.compose(composed.slice(0, 1), composed);
    await expectAligned(text, control, side);
    await text.commit(composed);
    await expect
      .poll(async () => (await linesIn(text.app, await control.boundingBox())).underline.length)
      .toBeLessThan(20);
    expect((await text.valueOf(id)).replace(composed, '') === value).toBe(true);
  });
}

for (const [name, value] of [
  ['a megabyte', LONG],
  ['a text that grows too long to be held whole', LONG.slice(0, 4094)],
]) {
  test(`in ${name}, the shadow's window stays put during a composition`, async ({ text }) => {
    const area = text.page.getByTestId('area');
    await area.fill(value);
    const held = await area.inputValue();
    for (const composed of ['あ', 'あいう'.repeat(10), 'あいう'.repeat(1300)]) {
      await text.compose(composed);
      await expect(area).toHaveValue(held + composed);
    }
    await text.compose('あいう');
    await expectAligned(text, area);
    await text.commit('愛');
    expect((await text.valueOf('area')) === `${value}愛`).toBe(true);
  });
}

for (const [name, keys, expected] of [
  ['forward', ['Control+Home', 'Control+ArrowRight', 'Control+Shift+End'], 'Line日本'],
  ['backward', ['Control+ArrowLeft', 'Control+Shift+Home'], '日本ends'],
] as const) {
  test(`a composition replaces a ${name} selection that is larger than the window, as one step`, async ({ text }) => {
    const area = text.page.getByTestId('area');
    await area.fill(LONG);
    await text.press(...keys);
    await text.compose('に', 'にほん');
    await expectAligned(text, area);
    await text.commit('日本');
    expect(await text.valueOf('area')).toBe(expected);
    await text.press('Control+z');
    expect((await text.valueOf('area')) === LONG).toBe(true);
  });
}

test('the keys of a composition neither delete committed text nor submit', async ({ text }) => {
  const { page, session, compose, commit, press, valueOf } = text;
  const taken = (key) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await page.getByTestId('line').fill('ab');
  await compose('に');
  await taken('Backspace');
  await compose('');
  expect(await valueOf('line')).toBe('ab');
  await compose('に');
  await taken('Enter');
  await commit('荷');
  expect([await valueOf('line'), await valueOf('submits')]).toEqual(['ab荷', '0']);
  await press('Enter');
  expect(await valueOf('submits')).toBe('1');
  await compose('に', '');
  await press('Control+z');
  expect(await valueOf('line')).toBe('ab');
});

test('a rewrite or a refusal shows once the composition has ended', async ({ text }) => {
  const { page, compose, commit, press } = text;
  for (const [id, start, steps, expected] of [
    ['upper', 'AZ', ['s', 'sß', 'sßt'], 'ASSST!Z'],
    ['letters', 'az', ['b', 'b1', 'b12'], 'ab!z'],
  ] as const) {
    const field = page.getByTestId(id);
    await field.fill(start);
    await press('ArrowLeft');
    await compose(...steps);
    await expect(field).toHaveValue(start[0] + steps.at(-1) + start[1]);
    await commit(steps.at(-1));
    await press('!');
    await expect(field).toHaveValue(expected);
    expect(await text.valueOf(id)).toBe(expected);
  }
});

test('losing the focus, or a click, keeps what was composed and ends the composition', async ({ text }) => {
  const { page, compose, commit, valueOf } = text;
  const line = page.getByTestId('line');
  await line.fill('ab');
  await compose('にほ');
  await page.getByTestId('area').click();
  await compose('ん');
  await line.focus();
  expect([await valueOf('line'), await valueOf('area')]).toEqual(['abにほ', 'ん']);
  await compose('ご');
  await line.click({ position: { x: 4, y: 16 } });
  await compose('あ');
  await commit('亜');
  expect(await valueOf('line')).toBe('亜abにほご');
});

test('a text that the model sets by itself ends the composition, and nothing of the old one comes back', async ({
  text,
}) => {
  const { page, compose, commit, valueOf } = text;
  await page.getByTestId('line').fill('old text');
  await compose('に');
  await page.getByRole('button', { name: 'Reset' }).dispatchEvent('click');
  await expect(page.getByTestId('line')).toHaveValue('');
  await compose('ほ');
  await commit('帆');
  expect(await valueOf('line')).toBe('帆');
});

test('a composition may pass the maximum length, and is cut when it ends', async ({ text }) => {
  const { page, compose, commit, valueOf } = text;
  const short = page.getByTestId('short');
  await short.fill('ab');
  await compose('に', 'にほんご');
  expect([await short.inputValue(), await valueOf('short')]).toEqual(['abにほんご', 'abに']);
  await commit('日本語');
  expect([await short.inputValue(), await valueOf('short')]).toEqual(['ab日本', 'ab日本']);
  await compose('あ');
  await page.getByTestId('line').click();
  expect([await short.inputValue(), await valueOf('short')]).toEqual(['ab日本', 'ab日本']);
});

test('what is composed or inserted while a button has the focus does not reach the control that had it', async ({
  text,
}) => {
  for (const name of ['Line', 'Area']) {
    const control = text.page.getByRole('textbox', { name, exact: true });
    await control.fill('kept');
    await text.page.getByRole('button', { name: 'Reset' }).focus();
    await text.compose('にほん');
    await text.commit('日本');
    await expect(control).toHaveValue('kept');
    await expect(control).not.toBeFocused();
    await control.focus();
    await text.commit('!');
    await expect(control).toHaveValue('kept!');
  }
});
