import { expect, test } from 'vitest';
import { NO_MODIFIERS } from '../automation/probe.ts';
import { colorAt, open, show } from '../headless.fixture.ts';
import { button, column, defineProgram, dialog, row, scroll, text, textField, toggle } from '../index.ts';

const label = (content, props?) => text({ id: content, ...props }, content);
const copied = (ui) => ui.driver.runtime.selectedText();
const pointer = (type, at) => ({ type, ...at, clicks: 1, ...NO_MODIFIERS });

/** A point on a node's first line, from its left edge, or from its right if `x` is negative. */
function at(ui, id, x) {
  const { bounds } = ui.node(id);
  return { x: bounds.x + (x < 0 ? bounds.width + x : x), y: bounds.y + 10 };
}

const stacked = (texts) =>
  column(
    { padding: 20, align: 'start' },
    texts.map((each) => label(each)),
  );

test('a drag copies in reading order: words by spaces, columns by tabs and rows by lines', async () => {
  const { ui } = await show({}, () =>
    column({ padding: 20, gap: 4, align: 'start' }, [
      label('Title'),
      row({ gap: 4 }, [label('Hello'), label('there')]),
      row({}, [label('Name', { width: 80 }), label('', { width: 80 }), label('Ada')]),
      button({ label: 'Press', onPress: 1 }),
      toggle({ label: 'Switch', value: true, onChange: () => 1 }),
      label('Private', { selectable: false }),
      row({ dragRegion: true }, [label('Bar')]),
      label('End'),
    ]),
  );
  const all = 'Title\nHello there\nName\t\tAda\nEnd';
  await ui.drag({ x: 2, y: 2 }, { x: 300, y: 400 });
  expect(copied(ui)).toBe(all);
  await ui.drag(at(ui, 'there', -1), at(ui, 'Hello', 10));
  expect(copied(ui)).toBe('ello there');
  for (const from of [ui.find({ role: 'button' })[0], 'Private', 'Bar']) {
    await ui.keys('Mod+A');
    expect(copied(ui)).toBe(all);
    await ui.drag(from, 'Title');
    expect(copied(ui)).toBeUndefined();
  }
});

test('clicks take a word and a paragraph, and Shift extends', async () => {
  const { ui } = await show({}, () => stacked(['one two\nthree four', 'five six']));
  const first = (x) => at(ui, 'one two\nthree four', x);
  await ui.click(first(21), { clicks: 2 });
  expect(copied(ui)).toBe('one');
  await ui.click(first(35), { clicks: 3 });
  expect(copied(ui)).toBe('one two');
  await ui.click(first(1));
  expect(copied(ui)).toBeUndefined();
  await ui.click(at(ui, 'five six', 200), { shift: true });
  expect(copied(ui)).toBe('one two\nthree four\nfive six');
});

test('an ellipsized label copies whole when selected to its end', async () => {
  const long = 'a label that is far too long for its box';
  const { ui } = await show({}, () => label(long, { lines: 1, width: 100 }));
  await ui.drag(at(ui, long, 0), at(ui, long, 40));
  expect(copied(ui)).toBe('a label');
  await ui.drag(at(ui, long, 0), at(ui, long, 99));
  expect(copied(ui)).toBe(long);
});

test('a range of mixed text is painted in both of its places', async () => {
  const mixed = 'abc אבגדהוזח def';
  const { ui } = await show({}, () => stacked([mixed]));
  await ui.drag(at(ui, mixed, 0), at(ui, mixed, 55));
  expect(copied(ui)).toMatch(/^abc אב[^ח]*$/);
  const { x, y, width } = ui.node(mixed).bounds;
  const pixels = ui.pixels();
  const strip = Array.from({ length: width }, (_, dx) => (colorAt(pixels, x + dx, y) === '#ffffff' ? '.' : '#'));
  expect(strip.join('')).toMatch(/^#+\.+#+\.+$/);
});

test('links still click, and letters show the text cursor', async () => {
  const { ui, sent } = await show({}, () =>
    column({}, [
      text({ id: 'p' }, ['Read ', { id: 'link', text: 'the manual', onPress: 'read' }, ' first']),
      button({ id: 'b', label: 'Press', onPress: 1 }),
    ]),
  );
  const cursors = [];
  for (const target of [at(ui, 'p', 5), 'link', at(ui, 'p', -5), 'b'])
    cursors.push(await ui.hover(target).then(() => ui.driver.runtime.cursor));
  expect(cursors).toEqual(['text', 'pointer', 'default', 'default']);
  await ui.drag(at(ui, 'p', 0), at(ui, 'p', -5));
  expect([copied(ui), sent]).toEqual(['Read the manual first', []]);
  await ui.click('link');
  expect(sent).toEqual(['read']);
});

test('a drag past a scroller scrolls it until the release', async () => {
  const texts = Array.from({ length: 50 }, (_, n) => `line ${n}`);
  const { ui } = await show({}, () => scroll({ id: 's', height: 100 }, [stacked(texts)]));
  await ui.input(pointer('pointer-down', at(ui, 'line 0', 0)), pointer('pointer-move', { x: 200, y: 120 }));
  await ui.app.advance(160);
  const partway = copied(ui);
  expect(partway.split('\n').length).toBeGreaterThan(10);
  await ui.input(pointer('pointer-up', { x: 200, y: 120 }));
  await ui.app.advance(1000);
  expect(copied(ui)).toBe(partway);
  await ui.click({ x: ui.node('s').bounds.width - 5, y: 80 });
  expect(copied(ui)).toBe(partway);
});

test('it survives rebuilds, and gives up the labels that go or change', async () => {
  const { ui, set } = await show({ keys: ['a', 'b', 'c'], last: 'c' }, ({ keys, last }) =>
    column(
      {},
      keys.map((id) => (id === 'go' ? button({ id, label: 'Go', onPress: 1 }) : text({ id }, id === 'c' ? last : id))),
    ),
  );
  await ui.keys('Mod+A');
  await set({ keys: ['z', 'a', 'new', 'go', 'b', 'c'], last: 'c and more' });
  await ui.app.setScheme('dark');
  expect(copied(ui)).toBe('a\nnew\nb\nc');
  await set({ keys: ['z', 'new', 'b', 'c'], last: 'other' });
  expect(copied(ui)).toBe('new\nb');
  await set({ keys: ['z'] });
  expect(copied(ui)).toBeUndefined();
});

test('in a dialog it selects only there, and takes the place of a field’s selection', async () => {
  const { ui, sent } = await show({}, () =>
    column({}, [
      label('behind'),
      dialog({ id: 'd', title: 'Sign in', onDismiss: 'dismiss' }, [
        label('inside'),
        textField({ id: 'f', label: 'Key', value: 'typed', onChange: () => 1 }),
      ]),
    ]),
  );
  await ui.keys('Mod+A');
  expect(copied(ui)).toBe('typed');
  await ui.drag(at(ui, 'inside', 100), { x: 0, y: 0 });
  expect([copied(ui), ui.focused(), sent]).toEqual(['Sign in\ninside', undefined, []]);
  await ui.keys('Tab');
  expect([ui.focused().id, copied(ui)]).toEqual(['f', 'typed']);
});

test('Copy in the menus follows the selection, and comes before the program’s', async () => {
  const ui = await open(
    defineProgram({
      init: () => [0],
      update: (copies) => [copies + 1],
      view: (copies) => column({ align: 'start' }, [label('word'), text({ id: 'copies' }, `${copies}`)]),
      commands: (copies) => [
        { id: 'copy', enabled: copies > 0, message: 1 },
        { id: 'more', menu: 'View', message: 1 },
      ],
    }),
  );
  const canCopy = async () => (await ui.menu()).find(({ id }) => id === 'copy').enabled;
  expect(await canCopy()).toBe(false);
  await ui.click('word', { clicks: 2 });
  expect(await canCopy()).toBe(true);
  await ui.choose('more');
  expect([ui.driver.invokeCommand('copy'), ui.node('copies').text]).toEqual([true, '1']);
  expect(await ui.contextClick('word')).toMatchObject([{ id: 'copy', enabled: true }, { id: 'select-all' }]);
  expect([await ui.contextClick({ x: 300, y: 300 }), copied(ui)]).toEqual([[], undefined]);
});

test.each(['light', 'dark'])('in %s, selected text of any colour on any ground has enough contrast', async (scheme) => {
  const view = () =>
    column({}, [
      column(
        { background: 'accentSoft' },
        ['muted', 'success', 'accentText'].map((color) => label(color, { color })),
      ),
      column({ background: 'inverse' }, [label('Inverse', { color: 'onInverse' })]),
    ]);
  const { ui } = await show({}, view, { scheme });
  await ui.keys('Mod+A');
  expect([copied(ui), await ui.audit()]).toEqual(['muted\nsuccess\naccentText\nInverse', []]);
});

test('a double click on a button selects nothing in the dialog that it opens, and leaves the focus in its field', async () => {
  const field = textField({ id: 'f', label: 'Name', value: '', onChange: () => 1 });
  const { ui } = await show({}, ({ isOpen }) =>
    column({ grow: 1 }, [
      button({ label: 'Rename', grow: 1, height: 'auto', onPress: { isOpen: true } }),
      isOpen && dialog({ id: 'd', title: 'Rename', onDismiss: { isOpen: false } }, [label('inside'), field]),
    ]),
  );
  await ui.keys('Tab', 'Enter');
  const point = at(ui, 'inside', 10);
  await ui.keys('Escape');
  await ui.click(point, { clicks: 2 });
  expect([ui.focused()?.id, copied(ui) ?? '']).toEqual(['f', '']);
});

test('selecting a label passes the focus from a field to the view around it', async () => {
  const field = textField({ id: 'f', label: 'Name', value: '', onChange: () => 1 });
  const { ui } = await show({}, () => column({}, [label('Title'), scroll({ id: 'form', label: 'Form' }, [field])]));
  await ui.click('f');
  await ui.click(at(ui, 'Title', 5), { clicks: 2 });
  expect([copied(ui), ui.focused()?.id]).toEqual(['Title', 'form']);
});
