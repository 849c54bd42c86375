import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { activate, xdotool } from './desktop.ts';
import { LONG, test } from './editing/text-app.ts';
import { expect } from './fixtures.ts';

const clipboard = async () =>
  (await promisify(execFile)('xclip', ['-o', '-selection', 'clipboard'], { maxBuffer: 2 ** 24 }).catch(() => ({})))
    .stdout;

/** Copies as another app would, and waits until ours can see it. */
async function copyElsewhere({ app }, input, kind = 'clipboard') {
  execFileSync('xclip', ['-selection', kind === 'selection' ? 'primary' : kind], {
    input,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  await expect.poll(() => app.evaluate((electron, which) => electron.clipboard.readText(which), kind)).toBe(input);
}

/** Asks for the context menu with the Menu key, and clicks an item of the menu that main would show. */
async function chooseFromContextMenu({ app, press }, label) {
  const shown = await app.evaluateHandle(({ Menu }) => {
    const menus = [];
    Menu.prototype.popup = function () {
      menus.push(this);
    };
    return menus;
  });
  await press('ContextMenu');
  await expect.poll(() => shown.evaluate(({ length }) => length)).toBe(1);
  await shown.evaluate(([{ items }], wanted) => items.find((item) => item.label === wanted).click(), label);
}

test.describe('the clipboard', () => {
  test.skip(process.platform !== 'linux', 'It needs xclip and xdotool.');

  for (const [cut, copy, paste] of [
    ['ctrl+x', 'ctrl+c', 'ctrl+v'],
    ['shift+Delete', 'ctrl+Insert', 'shift+Insert'],
  ]) {
    test(`${cut}, ${copy} and ${paste} trade text with other apps`, async ({ text }) => {
      await activate('Text');
      await text.page.getByTestId('line').fill(`one 😀 ${cut}`);
      await xdotool('key', 'ctrl+a', copy);
      await expect.poll(clipboard).toBe(`one 😀 ${cut}`);
      await xdotool('key', 'Home', 'ctrl+shift+Right', cut);
      await expect.poll(clipboard).toBe('one');
      await copyElsewhere(text, 'two\r\nthree\r\n');
      await xdotool('key', paste);
      await expect.poll(() => text.valueOf('line')).toBe(`two three 😀 ${cut}`);
      await text.page.getByTestId('area').click();
      await xdotool('key', paste, paste, 'ctrl+z', 'x');
      await expect.poll(() => text.valueOf('area')).toBe('two\nthree\nx');
    });
  }

  test('the context menu cuts, copies and pastes', async ({ text }) => {
    await activate('Text');
    const area = text.page.getByTestId('area');
    await area.fill('one two');
    await text.press('Control+Shift+ArrowLeft');
    await chooseFromContextMenu(text, 'Cut');
    await expect(area).toHaveValue('one ');
    await text.press('Control+Home');
    await chooseFromContextMenu(text, 'Paste');
    await expect(area).toHaveValue('twoone ');
    await text.press('Control+a');
    await chooseFromContextMenu(text, 'Copy');
    await expect.poll(clipboard).toBe('twoone ');
  });

  test("a selection that is larger than the shadow's window is cut and pasted whole", async ({ text }) => {
    await text.page.getByTestId('area').fill(LONG);
    await text.press('Control+ArrowLeft', 'Control+Shift+Home', 'Control+x');
    await expect.poll(async () => (await clipboard()) === LONG.slice(0, -4)).toBe(true);
    expect(await text.valueOf('area')).toBe('ends');
    await text.press('Control+v');
    await expect.poll(async () => (await text.valueOf('area')) === LONG).toBe(true);
  });

  test('the middle button pastes the primary selection at the pointer, and nowhere else', async ({ text }) => {
    const { page, valueOf } = text;
    await page.getByTestId('line').fill('two');
    await page.getByTestId('upper').click();
    await copyElsewhere(text, 'one ', 'selection');
    for (const id of ['state', 'off']) await page.getByTestId(id).click({ button: 'middle', force: true });
    await page.getByTestId('line').click({ button: 'middle', position: { x: 11, y: 16 } });
    await expect.poll(() => valueOf('line')).toBe('one two');
    expect(await valueOf('upper')).toBe('');
  });

  test('read-only text is copied but not changed, and a password is not copied', async ({ text }) => {
    const { page, press, valueOf } = text;
    await page.getByTestId('fixed').click();
    await press('Control+a', 'Control+c', 'Control+x', 'Shift+Delete', 'Control+v', 'x', 'Backspace');
    await expect.poll(clipboard).toBe('Read only');
    await expect(page.getByTestId('fixed')).toHaveValue('Read only');
    expect(await page.evaluate(() => globalThis.model.fixed)).toBeUndefined();

    await page.getByTestId('secret').fill('hunter2');
    await press('Control+a', 'Control+c', 'Control+Insert', 'Control+x', 'Shift+Delete', 'End', 'Control+v');
    await expect.poll(() => valueOf('secret')).toBe('hunter2Read only');
  });
});

test('a password never enters the DOM, and has a dot for each grapheme', async ({ text }) => {
  const secret = text.page.getByTestId('secret');
  const values = await secret.evaluateHandle((element) => {
    const seen = [];
    addEventListener('input', () => seen.push(element.value), { capture: true });
    return seen;
  });
  await secret.fill('pw👍🏽');
  await secret.pressSequentially('e\u0301xy');
  await text.press('Backspace', 'ArrowLeft', 'ArrowLeft', 'Backspace', 'z');
  expect(await text.valueOf('secret')).toBe('pwze\u0301x');
  expect((await secret.inputValue()).replaceAll('\u200c', '')).toBe('•••••');
  expect(await values.jsonValue()).toEqual([]);
  expect((await text.page.content()) + (await text.page.locator('body').ariaSnapshot())).not.toContain('pwz');
});

for (const [name, id, value] of [
  ['a field', 'line', 'one שלום 😀'],
  ['a text area', 'area', 'one\n\ntwo 😀\n'],
  ['a megabyte in a field', 'line', LONG.replaceAll('\n', ' ')],
  ['a megabyte', 'area', LONG],
  ['a megabyte on one line', 'area', LONG.replaceAll('\n', ' ')],
]) {
  test(`Playwright fills, types into and clears ${name}`, async ({ text }) => {
    const control = text.page.getByTestId(id);
    const expectValue = async (expected) => expect((await text.valueOf(id)) === expected).toBe(true);
    await control.fill(value);
    await control.pressSequentially(' and é');
    await expectValue(`${value} and é`);
    // The element's text is now all selected, though the control's is not.
    await text.press('Control+Home', 'ArrowRight', 'Control+Shift+End');
    await control.fill('short');
    await expectValue('short');
    await text.press('Control+z');
    await expectValue(`${value} and é`);
    await text.page.getByTestId('upper').focus();
    await control.clear();
    await expectValue('');
  });
}

test("typing replaces a selection that is larger than the shadow's window", async ({ text }) => {
  await text.page.getByTestId('area').fill(LONG);
  await text.press('Control+Home', 'ArrowRight', 'Control+Shift+End', 's');
  expect(await text.valueOf('area')).toBe('Ls');
  await text.press('Control+z', 'Control+End', 'ArrowLeft', 'Control+Shift+Home', 'L');
  expect(await text.valueOf('area')).toBe('Ls');
});

test('placeholder, disabled, invalid and read-only reach the shadow', async ({ text: { page } }) => {
  await expect(page.getByPlaceholder('Write here')).toBeEditable();
  await expect(page.getByTestId('off')).toBeDisabled();
  await expect(page.getByTestId('upper')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByTestId('fixed')).not.toBeEditable();
});

for (const [id, value, outside] of [
  ['line', 'word '.repeat(50), { x: -10, y: 16 }],
  ['area', 'row\n'.repeat(60), { x: 50, y: -30 }],
] as const) {
  test(`a drag that rests outside "${id}" scrolls it to its start`, async ({ text: { page } }) => {
    const control = page.getByTestId(id);
    await control.fill(value);
    const { x, y } = await control.boundingBox();
    await page.mouse.move(x + 100, y + 16);
    await page.mouse.down();
    await page.mouse.move(x + outside.x, y + outside.y);
    await expect
      .poll(() => control.evaluate(({ selectionStart, selectionEnd }) => [selectionStart, selectionEnd > 100]))
      .toEqual([0, true]);
    await page.mouse.up();
  });
}

test('within an Arabic word, a click finds the letter that Chromium lays out there', async ({ text }) => {
  const [word, field] = ['مستشفيتهم', text.page.getByTestId('line')];
  await field.fill(word);
  const places = await field.evaluate((input) => {
    const { font, paddingRight } = getComputedStyle(input);
    const span = Object.assign(document.createElement('span'), { textContent: input.value, dir: 'rtl' });
    Object.assign(span.style, { font, position: 'fixed', textRendering: 'geometricPrecision' });
    document.body.append(span);
    const shift = input.getBoundingClientRect().right - parseFloat(paddingRight) - span.getBoundingClientRect().right;
    const range = new Range();
    const boxes = Array.from(input.value, (_, index) => {
      range.setStart(span.firstChild, index);
      range.setEnd(span.firstChild, index + 1);
      return range.getBoundingClientRect();
    });
    span.remove();
    return boxes.map(({ left }) => left + shift);
  });
  const { y } = await field.boundingBox();
  for (const [index, x] of places.entries()) {
    await field.press('Home');
    // A press that follows another nearby would be a double click.
    await text.page.mouse.click(x, y + (index % 2 ? 8 : 24));
    await expect.poll(() => field.evaluate(({ selectionStart }) => selectionStart)).toBe(index + 1);
  }
});

for (const [name, unit] of Object.entries({ accents: '\u0301', tabs: '\t', emoji: '😀', 'both directions': 'aש' })) {
  test(`a field and a text area take a megabyte of ${name}, and keys after it`, async ({ text }) => {
    const value = unit.repeat(1_000_000 / unit.length);
    for (const id of ['area', 'line']) {
      await text.page.getByTestId(id).focus();
      await text.commit(value);
      await text.press('x');
      expect((await text.valueOf(id)) === `${value}x`).toBe(true);
    }
  });
}
