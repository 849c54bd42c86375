import { expect, test, windowTitled } from './fixtures.ts';

/** Longer than any write is held back, at 60 frames a second. */
const QUIET_FRAMES = 20;

/** Each write to the DOM from now until it has been left alone for a while, as its element's role and what changed. */
function writesUntilQuiet(page) {
  return page.evaluate(async (quiet) => {
    for (let frames = 0, seen = 0; frames < quiet; frames = writes.length > seen ? 0 : frames + 1) {
      seen = writes.length;
      await new Promise(requestAnimationFrame);
    }
    return writes.splice(0);
  }, QUIET_FRAMES);
}

test('writes to the DOM follow what has changed, and not what the window holds', async ({ launch }) => {
  const page = await windowTitled(await launch('writes'), 'Writes');
  await expect(page.getByText('Row 3', { exact: true })).toBeVisible();
  await page.evaluate(() => {
    globalThis.writes = [];
    const describe = ({ type, target, attributeName, addedNodes, removedNodes }) => {
      const element = target instanceof Element ? target : target.parentElement;
      const count = Math.max(1, addedNodes.length, removedNodes.length);
      return Array(count).fill(`${element?.role ?? element?.localName} ${attributeName ?? type}`);
    };
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => writes.push(...records.flatMap(describe))).observe(document, all);
  });
  const writesOf = async (id, act, result) => {
    await page.getByTestId(id).focus();
    await writesUntilQuiet(page);
    await act();
    await result();
    return writesUntilQuiet(page);
  };
  const shows = (content) => () => expect(page.getByText(content, { exact: true })).toBeAttached();
  const press = (key) => () => page.keyboard.press(key);
  const scrolls = (id) => {
    const scroller = page.getByTestId(id);
    const isThere = () => expect(scroller).toHaveJSProperty('scrollTop', 10);
    return writesOf('label', () => scroller.evaluate((element) => element.scrollBy(0, 10)), isThere);
  };

  const counted = {
    label: await writesOf('label', press('Enter'), shows('Label 3: 1')),
    row: await writesOf('row', press('Enter'), shows('Mark 1')),
    key: await writesOf('field', press('a'), () => expect(page.getByTestId('field')).toHaveValue('a')),
    // The caret is blinking.
    idle: await writesUntilQuiet(page),
    scroll: await scrolls('labels'),
    tableScroll: await scrolls('table'),
  };
  expect(counted).toEqual({
    label: ['div characterData'],
    row: ['gridcell characterData'],
    key: [],
    idle: [],
    scroll: [],
    tableScroll: [],
  });
});
