import { finished } from 'node:stream/promises';
import { type CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { METHODS } from '../testing/session/methods.ts';
import { asSessionError } from '../testing/session/session-error.ts';
import type { SessionHost } from '../testing/session/session-host.ts';
import { manifest } from './own-package.ts';
import type { FrontEnd } from './stdio-session.ts';

const INSTRUCTIONS =
  'Drives a Casement desktop app through its accessibility tree. Call open, then act on nodes by the #id or @ref that it ' +
  'shows. Each act answers with what changed. Secrets are redacted, and passwords are never shown.';

const READ_ONLY = new Set(['snapshot', 'screenshot', 'audit']);

/** Offers each method of a session as an MCP tool. */
export const serveMcp: FrontEnd = async (host, input, output) => {
  const transport = new StdioServerTransport(input, output);
  const connection = serveStdio(() => createServer(host), {
    transport,
    onerror: (error) => console.error(error.message),
  });
  await finished(input, { writable: false });
  await connection.close();
};

function createServer(host: SessionHost): McpServer {
  const server = new McpServer({ name: manifest.name, version: manifest.version }, { instructions: INSTRUCTIONS });
  for (const [name, { description, input }] of Object.entries(METHODS)) {
    const annotations = { readOnlyHint: READ_ONLY.has(name) };
    server.registerTool(name, { description, inputSchema: input, annotations }, (params: unknown) =>
      callTool(host, name, params),
    );
  }
  return server;
}

async function callTool(host: SessionHost, name: string, params: unknown): Promise<CallToolResult> {
  try {
    const { text, png } = await host.request(name, params);
    const images = png === undefined ? [] : [{ type: 'image' as const, data: png, mimeType: 'image/png' }];
    return { content: [{ type: 'text', text }, ...images] };
  } catch (error) {
    const { code, message } = asSessionError(error);
    return { content: [{ type: 'text', text: `${code}: ${message}` }], isError: true };
  }
}
