import { appFolder, type Command } from '../command.ts';

export const serve: Command = {
  summary: 'Drive an app from any program, in JSON lines on stdio',
  argument: '[app folder]',
  details: `Each line is a request, and gets one line back with its result or its error:

  {"id":1,"method":"open"}
  {"id":2,"method":"act","params":{"target":"#counter.add","action":{"type":"activate"}}}

The methods are open, snapshot, act, advance, screenshot, audit and close. It ends when stdin does.`,
  async run(argument) {
    const folder = appFolder(argument);
    const [{ runSession }, { serveLines }] = await Promise.all([
      import('../stdio-session.ts'),
      import('../json-lines.ts'),
    ]);
    await runSession(folder, serveLines);
  },
};
