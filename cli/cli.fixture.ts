import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const BIN = join(import.meta.dirname, 'casement.js');

export const WORKBENCH = join(import.meta.dirname, '../examples/workbench');

/** Runs the command to its end. */
export function casement(args, { input = '', cwd = process.cwd() } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [BIN, ...args], { cwd, timeout: 50_000 }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** The SDK's own client, on `casement mcp`. `call` gives a tool's text, and throws that of an error. */
export async function connectMcp(folder, env = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const faults = [];
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the client is no EventTarget
  client.onerror = (error) => faults.push(error);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', folder], env, stderr: 'ignore' }),
  );
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  };
  return { client, call, faults };
}

/** Opens a file through the menu bar and a native dialog, and its first record through a context menu. */
export async function openThroughMenus(call, path) {
  const act = (action, rest?) => call('act', { action, ...rest, wait: 30_000 });
  const [, open] = /"File" > "Open…" item=(\S+)/.exec(await call('snapshot', { show: 'menu' }));
  await act({ type: 'answer-dialog', answer: { files: [path] } });
  const table = await act({ type: 'menu', item: open });
  const menu = await act({ type: 'context-click' }, { target: '#table.grid.1', column: 1 });
  const record = await act({ type: 'menu', item: /"Show Record" item=(\S+)/.exec(menu)[1] });
  return { table, record };
}

/** Finds who placed an order, as an agent would: each address comes from an earlier answer. Gives the answers. */
export async function lookUpOrder(call, home) {
  const act = (params) => call('act', { ...params, wait: 30_000 });
  const table = await act({ target: /"Try the sample" (\S+)/.exec(home)[1], action: { type: 'activate' } });
  const filter = /searchbox "Filter" (\S+)/.exec(table)[1];
  const filtered = await act({ target: filter, action: { type: 'set-text', text: 'SO-12345' } });
  const row = /row (#[\w.]+).*"SO-12345"/.exec(filtered)[1];
  const record = await act({ target: row, column: 'Customer', action: { type: 'activate' } });
  return { table, filtered, record, customer: /term "Customer"\n *definition "(.*)"/.exec(record)?.[1] };
}
