import { expect, test } from 'vitest';
import { show } from '../../renderer/headless.fixture.ts';
import { defineProgram, table, textArea, TextDocument, textField } from '../../renderer/index.ts';
import { openHeadless, redacted } from '../index.ts';
import { API_KEY } from './app.fixture.ts';
import { formatSnapshot } from './format.ts';
import { perform } from './perform.ts';

const area = (text) =>
  show({}, () =>
    textArea({ id: 'area', label: 'Notes', height: 200, value: TextDocument.from(text), onChange: String }),
  );
const armour = (edge) => ['-----', edge, ' PRIVATE', ' KEY-----'].join('');

test('no part of a private key shows in a long text area, wherever the caret is', async () => {
  const block = [armour('BEGIN'), ...Array(50).fill('Zq9x'.repeat(16)), 'Zq9x==', armour('END')].join('\n');
  const text = `${'Some words.\n'.repeat(200)}${block}\n${'More words.\n'.repeat(200)}`;
  const { ui } = await area(text);
  let exposed = 0;
  for (let head = 2000; head < 6500; head += 150) {
    await ui.act('area', { type: 'set-selection', anchor: head, head });
    const snapshot = ui.snapshot();
    if (ui.node('area').value.includes('Zq9x')) exposed++;
    expect(JSON.stringify(snapshot)).not.toContain('Zq9x');
    expect(JSON.stringify(snapshot)).toContain(`"head":${head}`);
    expect(redacted(snapshot)).toEqual(snapshot);
  }
  expect(exposed).toBeGreaterThan(20);
});

test('a snapshot says when a value is only part of the text, and otherwise tells no length', async () => {
  const lineOf = ({ ui }) => formatSnapshot(ui.snapshot(), { maxText: 30 }).join();
  expect(lineOf(await area('Some words.\n'.repeat(1000)))).toMatch(/chars\) from=\d+ length=12000/);
  expect(lineOf(await area(`key ${API_KEY}`))).toMatch(/value="key \[redacted]"(?!.*length)/);
});

test('an agent can act on a cell whose key is a secret', async () => {
  const { ui, model } = await show({}, ({ row }) =>
    table({
      id: 'keys',
      label: 'Keys',
      height: 200,
      columns: [{ id: API_KEY, title: 'Key', width: 100, cell: String }],
      rows: [API_KEY],
      rowKey: String,
      selection: { value: row, onChange: (value) => ({ row: value }) },
    }),
  );
  const [, target] = /row (#"keys\.\[redacted\S+"):/.exec(formatSnapshot(ui.snapshot()).join('\n'));
  await perform(ui, { target, column: 1, action: { type: 'click' } });
  expect(model()).toEqual({ row: 0 });
});

test('an error that quotes a password has it masked, on screen and in the log', async () => {
  const { ui, set } = await show({ word: '' }, ({ word, isSent }) => {
    if (isSent) throw new Error(`${word} was refused: ${JSON.stringify({ as: word })}`);
    const onChange = (value) => ({ word: value === 'pasted-word' ? JSON.parse(value) : value });
    return textField({ id: 'word', label: 'Word', password: true, value: word, onChange });
  });
  await ui.fill('word', 'pasted-word');
  expect(ui.node('casement.error.message').text).toContain('"[redacted]" is not valid JSON');
  await ui.press('casement.error.dismiss');
  await ui.fill('word', 'hunter"2');
  await set({ isSent: true });
  expect(ui.node('casement.error.message').text).toBe('[redacted] was refused: {"as":"[redacted]"}');
  expect(ui.app.log).toHaveLength(2);
  expect(ui.app.log.join()).not.toMatch(/pasted|hunter/);
});

test('a password is masked in the log line of a failure that no program hears', async () => {
  const program = defineProgram({
    init: () => [''],
    update: (_, word, env) => [word, env.clipboard.writeText(word)],
    view: (value) => textField({ id: 'word', label: 'Word', password: true, value, onChange: (word) => word }),
  });
  const refuse = (text) => Promise.reject(new Error(`No room for ${text}`));
  const ui = await openHeadless(program, { services: { 'clipboard.writeText': refuse } });
  await ui.fill('word', 'hunter2');
  expect(ui.app.log).toEqual([expect.stringContaining('No room for [redacted]')]);
});
