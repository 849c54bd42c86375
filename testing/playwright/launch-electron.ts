import { _electron, type ElectronApplication } from '@playwright/test';

/**
 * Playwright's launch, with an `evaluate` that always answers. The inspector runs a function in the middle of whatever
 * main is doing, and holds a plain result only weakly until that ends, so a garbage collection would fail the call.
 */
export async function launchElectron(options: Parameters<typeof _electron.launch>[0]): Promise<ElectronApplication> {
  const electron = await _electron.launch(options);
  for (const method of ['evaluate', 'evaluateHandle'] as const) {
    const run = electron[method].bind(electron) as (code: unknown, argument: unknown) => Promise<never>;
    electron[method] = (code: unknown, argument?: unknown): Promise<never> => run(afterTask(code), argument);
  }
  return electron;
}

/** Playwright sends a function as its text. */
function afterTask(code: unknown): unknown {
  if (typeof code !== 'function') return code;
  // A method's text is no expression, but it is a member of an object.
  const source = code.toString();
  const isMethod = /^(async +)?(?!async\b|function\b)[\w$]+\s*\(/.test(source);
  const callee = isMethod ? `Object.values({ ${source} })[0]` : `(${source})`;
  const text = `async (electron, argument) => (await undefined, ${callee}(electron, argument))`;
  return Object.assign(() => {}, { toString: () => text });
}
