import { expect, test } from 'vitest';
import { show } from '../headless.fixture.ts';
import { column, semantic, table, text } from '../index.ts';
import { LiveRegions } from './live-regions.ts';

/** Opens a view. `heard` gives what has been announced since it was last called. */
async function listen(initial, view) {
  const { ui, set } = await show(initial, view);
  const { semantics } = ui.driver.runtime;
  const regions = new LiveRegions((key) => semantics.get(key)?.committed);
  const said = [];
  regions.follow(semantics.whole());
  ui.driver.observe({ committed: (commit) => said.push(...regions.follow(commit)) });
  const heard = () => said.splice(0).map((each) => (each.urgency === 'assertive' ? `${each.text}!` : each.text));
  return { ui, heard, after: (changes) => set(changes).then(heard) };
}

const lines = (role) => (model) =>
  column({}, [
    model.lines &&
      column(
        { role },
        model.lines.map((line) => text({}, line)),
      ),
  ]);

test('a status and an alert are said whole, when they appear and when they change', async () => {
  for (const [role, end] of Object.entries({ status: '', alert: '!' })) {
    const { after } = await listen({}, lines(role));
    expect(await after({ lines: ['Saved', 'a'] })).toEqual([`Saved a${end}`]);
    expect(await after({ lines: ['Saved', 'b'] })).toEqual([`Saved b${end}`]);
    expect(await after({ lines: [''] })).toEqual([]);
    expect(await after({ lines: ['Saved', 'b'] })).toEqual([`Saved b${end}`]);
  }
});

test('a log says only its new lines, even as old ones drop out or repeat', async () => {
  const { after } = await listen({ lines: ['a', 'b'] }, lines('log'));
  expect(await after({ lines: ['b', 'c'] })).toEqual(['c']);
  expect(await after({ lines: ['b', 'c', 'c'] })).toEqual(['c']);
  expect(await after({ lines: ['c', 'c', 'b'] })).toEqual([]);
});

test('a region that is built anew in another place, or in another theme, says nothing', async () => {
  const status = text({ role: 'status' }, 'Saved');
  const { ui, after, heard } = await listen({}, ({ isLast }) => column({}, [!isLast && status, isLast && status]));
  expect(await after({ isLast: true })).toEqual([]);
  await ui.app.setScheme('dark');
  expect(heard()).toEqual([]);
});

test('a region within a region is said once', async () => {
  const { after } = await listen({ state: 'a' }, ({ state }) =>
    semantic({ live: 'polite' }, column({}, [text({ role: 'alert' }, state)])),
  );
  expect(await after({ state: 'b' })).toEqual(['b!']);
});

test('rows that scroll into a log are no news', async () => {
  const columns = [{ id: 'c', title: 'C', width: 100, cell: String }];
  const rows = Array.from({ length: 500 }, (_, index) => index);
  const selection = { value: undefined, onChange: () => ({}) };
  const { ui, heard } = await listen({}, () =>
    column({ role: 'log' }, [table({ id: 't', label: 'T', height: 200, columns, rows, rowKey: String, selection })]),
  );
  await ui.wheel('t', { y: 3200 });
  expect([ui.node('t.102.c').text, heard()]).toEqual(['102', []]);
});
