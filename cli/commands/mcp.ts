import { appFolder, type Command } from '../command.ts';

export const mcp: Command = {
  summary: 'Let an agent drive an app, as an MCP server on stdio',
  argument: '[app folder]',
  details: `It attaches to the app's running development build, or runs the app headless. Give an MCP client:

  {"mcpServers": {"app": {"command": "npx", "args": ["--no", "casement", "mcp", "path/to/app"]}}}

The tools are open, snapshot, act, advance, screenshot, audit and close.`,
  async run(argument) {
    const folder = appFolder(argument);
    const [{ runSession }, { serveMcp }] = await Promise.all([
      import('../stdio-session.ts'),
      import('../mcp-server.ts'),
    ]);
    await runSession(folder, serveMcp);
  },
};
