import { execFile } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** Whether any of the paths exists, and allows `mode`. */
export function anyExists(paths: readonly string[], mode: number = constants.F_OK): Promise<boolean> {
  return Promise.any(paths.map((path) => access(path, mode))).then(
    () => true,
    () => false,
  );
}

export function isInstalled(program: string): Promise<boolean> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return anyExists(
    folders.map((folder) => join(folder, program)),
    constants.X_OK,
  );
}

/** What a program prints. It is given no shell. */
export async function outputOf(program: string, args: readonly string[], timeout: number): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout })).stdout.trim();
}
