import { parseArgs } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { messageOf } from '../shared/errors.ts';
import { type Command, UsageError } from './command.ts';
import { build } from './commands/build.ts';
import { create } from './commands/create.ts';
import { dev } from './commands/dev.ts';
import { mcp } from './commands/mcp.ts';
import { packageCommand } from './commands/package.ts';
import { serve } from './commands/serve.ts';
import { manifest } from './own-package.ts';

const COMMANDS = new Map<string, Command>(Object.entries({ create, dev, build, package: packageCommand, serve, mcp }));

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, help]) => `  ${name.padEnd(width)}  ${help}`).join('\n');
}

function overview(): string {
  const commands = table([...COMMANDS].map(([name, { argument, summary }]) => [`${name} ${argument}`, summary]));
  return `Usage: casement <command>\n\n${commands}\n\nRun "casement <command> --help" for more, or "casement --version".`;
}

function helpOf(name: string, { argument, summary, details, options = {}, passesArguments }: Command): string {
  const rows = Object.entries(options).map(
    ([option, { type, help }]) => [`--${option}${type === 'string' ? ' <value>' : ''}`, help] as const,
  );
  const list = table([...rows, ['-h, --help', 'Show this help']]);
  return `Usage: casement ${name} ${argument} [options]${passesArguments ? ' [-- app arguments]' : ''}\n\n${summary}.\n\n${details}\n\n${list}`;
}

async function main([name, ...args]: string[]): Promise<void> {
  if (name === undefined) throw new UsageError(overview());
  if (name === '--help' || name === '-h') return console.log(overview());
  if (name === '--version') return console.log(manifest.version);
  const command = COMMANDS.get(name);
  if (!command)
    throw new UsageError(
      `There is no command "${name}". The nearest is "${closest(name, [...COMMANDS.keys()])}".\n\n${overview()}`,
    );

  const options = { ...command.options, help: { type: 'boolean', short: 'h' } } as const;
  const passed = command.passesArguments && args.includes('--') ? args.splice(args.indexOf('--')).slice(1) : [];
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
    if (parsed.positionals.length > 1) throw new Error(`Unexpected argument '${parsed.positionals[1]}'`);
  } catch (error) {
    const [cause] = messageOf(error).split('. ');
    throw new UsageError(`${cause}. Run "casement ${name} --help".`);
  }
  if (parsed.values.help) return console.log(helpOf(name, command));
  return command.run(parsed.positionals[0], parsed.values, passed);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
