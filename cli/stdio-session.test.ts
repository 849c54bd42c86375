import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { API_KEY, writeApp } from '../testing/session/app.fixture.ts';
import { casement, connectMcp, lookUpOrder, openThroughMenus, WORKBENCH } from './cli.fixture.ts';

vi.setConfig({ testTimeout: 60_000 });

async function serve(lines) {
  const input = lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
  const { status, stdout, stderr } = await casement(['serve', writeApp()], { input });
  const answers = stdout.trimEnd().split('\n');
  return { status, stdout, stderr, answers: answers.map((line) => JSON.parse(line)) };
}

async function mcp(folder) {
  const connection = await connectMcp(folder);
  onTestFinished(() => connection.client.close());
  return connection;
}

describe('serve', () => {
  test('answers each line in order, goes on after bad ones, keeps the app’s output to stderr, and ends with stdin', async () => {
    const { status, answers, stderr } = await serve([
      { id: 'a', method: 'snapshot' },
      '{"id":1,',
      '',
      '[]',
      { id: 2, method: 'constructor' },
      { id: 3, method: 'open', params: { width: -1 } },
      { id: 4, method: 'open', parms: {} },
      'x'.repeat(9_000_000),
      '{"id":5,"method":"open"}\r',
      { id: 6, method: 'screenshot' },
      { id: 7, method: 'act', params: { target: 'stray', action: { type: 'activate' } } },
      { id: 8, method: 'snapshot' },
    ]);
    expect(answers.map(({ id, error }) => [id, error?.code])).toEqual([
      ['a', 'not-open'],
      [null, 'invalid'],
      [null, 'invalid'],
      [2, 'unknown-method'],
      [3, 'invalid'],
      [4, 'invalid'],
      [null, 'too-large'],
      [5, undefined],
      [6, undefined],
      [7, undefined],
      [8, undefined],
    ]);
    expect(answers[7].result).toMatchObject({ pending: false, windows: [{ id: 1, scene: 'form' }] });
    expect([status, PNG.sync.read(Buffer.from(answers[8].result.png, 'base64')).width]).toEqual([0, 800]);
    expect(stderr).toMatch(/loading\nhalf a line.*update.*Error: stray/s);
  });
});

describe('mcp', () => {
  test('the SDK’s client completes a Workbench task across two windows, and opens a real file once its dialog has an answer', async () => {
    const { client, call, faults } = await mcp(WORKBENCH);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).join()).toBe('open,snapshot,act,advance,screenshot,audit,close');

    const { table, filtered, record, customer } = await lookUpOrder(call, await call('open', { mode: 'headless' }));
    expect(table).toMatch(/^opened window 2 table.*rows=25000 showing=1-22/s);
    expect(filtered).toContain('~ status "1 of 25,000 rows" #table.count');
    expect([customer, record]).toEqual(['Kasia Nowak', expect.stringContaining('opened window 3 record')]);

    const [, image] = (await client.callTool({ name: 'screenshot', arguments: {} })).content;
    expect([image.mimeType, PNG.sync.read(Buffer.from(image.data, 'base64')).width]).toEqual(['image/png', 520]);
    await expect(call('act', { target: 'record.clos', action: { type: 'activate' } })).rejects.toThrow(
      /^not-found: .*record\.close/,
    );
    expect(await call('act', { target: 'record.close', action: { type: 'click' } })).toContain('closed window 3');
    expect(faults).toEqual([]);

    const path = join(writeApp(), 'cities.csv');
    writeFileSync(path, 'City,Size\nOslo,7\n');
    await call('close', { window: 'table' });
    const press = (target) => call('act', { target, action: { type: 'activate' } });
    expect(await press('home.open')).toMatch(/alertdialog.*dialog failed: .*answer-dialog/s);
    await expect(press('home.sample')).rejects.toThrow(/^behind-modal/);
    await press('problem.dismiss');
    const opened = await openThroughMenus(call, path);
    expect(opened.table).toMatch(/table "cities.csv".*answered open dialog "Open"/s);
    expect(opened.record).toContain('definition "Oslo"');
  });
});

describe('secrets', () => {
  const act = (target, action) => ({ method: 'act', params: { target, action } });
  const requests = [
    { method: 'open', params: {} },
    act('note', { type: 'set-text', text: `key ${API_KEY} end` }),
    act('password', { type: 'set-text', text: 'hunter2' }),
    act('password', { type: 'keys', keys: ['End'] }),
    act('password', { type: 'type', text: '-horse' }),
    act('off', { type: 'set-text', text: 'hunter2' }),
    act(API_KEY, { type: 'focus' }),
    { method: 'snapshot', params: { maxText: 12 } },
    { method: 'snapshot', params: { target: 'password' } },
    { method: 'audit', params: {} },
    act('throw', { type: 'activate' }),
    { method: 'close', params: { window: 'form' } },
  ];
  const transcripts = {
    serve: async () => (await serve([...requests, '{"text":hunter2}'])).stdout.replaceAll('\\"', '"'),
    async mcp() {
      const { call, faults } = await mcp(writeApp());
      const texts = [];
      for (const { method, params } of requests) texts.push(await call(method, params).catch(String));
      expect(faults).toEqual([]);
      return texts.join('\n');
    },
  };

  test.each(['serve', 'mcp'])('a key is redacted and a password never shows, through %s', async (name) => {
    const transcript = await transcripts[name]();
    expect(transcript).toContain('value="key [redacted] end"');
    expect(transcript).toContain('"Form key [redacted] end"');
    expect(transcript).toContain('Broken by key [redacted]');
    expect(transcript).toContain('#password password filled');
    expect(transcript).toContain('text "true" #matches');
    expect(transcript).not.toMatch(/a1B2|hunter|horse|•/);
  });
});
