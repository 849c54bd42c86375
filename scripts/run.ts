import { spawn, type SpawnOptions } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './root.ts';

/** Runs a program in the repository's folder with this process's terminal, and resolves to its exit code. */
export function run(program: string, args: readonly string[], options: SpawnOptions = {}): Promise<number> {
  const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const stop = (): void => void child.kill();
  process.once('exit', stop);
  return new Promise<number>((resolve, reject) => {
    child.once('error', reject);
    child.once('close', (code) => resolve(code ?? 1));
  }).finally(() => process.off('exit', stop));
}

/** Started through Node, because Windows cannot spawn the shims in `node_modules/.bin` without a shell. */
const TOOLS = {
  oxfmt: 'oxfmt/bin/oxfmt',
  oxlint: 'oxlint/bin/oxlint',
  playwright: '@playwright/test/cli.js',
  tsc: 'typescript/bin/tsc',
  tsx: 'tsx/dist/cli.mjs',
  vitest: 'vitest/vitest.mjs',
};

/** Runs one of the development tools, and resolves to its exit code. */
export function runTool(tool: keyof typeof TOOLS, args: readonly string[], options?: SpawnOptions): Promise<number> {
  return run(process.execPath, [join(ROOT, 'node_modules', TOOLS[tool]), ...args], options);
}

/** Runs a script's body, which returns the exit code. An error is printed as its message, with no stack. */
export async function runScript(body: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await body();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}

/** The text of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
