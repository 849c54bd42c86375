import type { ChildProcess } from 'node:child_process';
import { _electron, type ElectronApplication } from '@playwright/test';

/**
 * Playwright's launch, with an `evaluate` that a busy main cannot fail. The inspector runs a function in the middle of whatever
 * main is doing, and holds its result only weakly until a microtask has run, so a garbage collection in between would
 * fail the call. In a task of its own, nothing of the app's comes in between.
 */
export async function launchElectron(options: Parameters<typeof _electron.launch>[0]): Promise<ElectronApplication> {
  const electron = await _electron.launch(options);
  // Playwright's own throws once the app has ended.
  const child = electron.process();
  electron.process = (): ChildProcess => child;
  for (const method of ['evaluate', 'evaluateHandle'] as const) {
    const run = electron[method].bind(electron) as (code: unknown, argument: unknown) => Promise<never>;
    electron[method] = (code: unknown, argument?: unknown): Promise<never> => run(inOwnTask(code), argument);
  }
  return electron;
}

/** Playwright sends a function as its text. */
function inOwnTask(code: unknown): unknown {
  if (typeof code !== 'function') return code;
  // A method's text is no expression, but it is a member of an object.
  const source = code.toString();
  const isMethod = /^(async +)?(?!async\b|function\b)[\w$]+\s*\(/.test(source);
  const callee = isMethod ? `Object.values({ ${source} })[0]` : `(${source})`;
  const text = `async (electron, argument) => {
    await new Promise(setImmediate);
    const result = ${callee}(electron, argument);
    return result instanceof Promise ? result.finally(() => new Promise(setImmediate)) : result;
  }`;
  return Object.assign(() => {}, { toString: () => text });
}
