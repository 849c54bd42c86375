import { writeFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { TestInfo } from '@playwright/test';
import { redactText } from '../../shared/secrets/redact-text.ts';
import { descendants } from '../../shared/automation/snapshot.ts';
import { messageOf } from '../../shared/errors.ts';
import { nearestIds } from '../driver/errors.ts';
import type { WindowDriver } from '../driver/window-driver.ts';
import { formatSnapshot } from '../session/format.ts';
import type { Run } from './launch.ts';
import { PAGE_TIMEOUT_MS } from './playwright-app.ts';

/** Attaches the state of the apps to a test that has failed, and throws for what went wrong without failing a step. */
export async function report(runs: readonly Run[], info: TestInfo): Promise<void> {
  const windows = runs.flatMap(({ app }) => (app.semantics.isArmed ? app.windows : []));
  const problems = [...(await Promise.all(runs.map(problemsOf))).flat(), ...missingIds(windows, info)];
  if (problems.length === 0 && info.errors.length === 0) return;

  const attach = async (name: string, contentType: string, content: string | Buffer): Promise<void> => {
    // As a file, because reporters cut short what is attached as text.
    const path = info.outputPath(name);
    await writeFile(path, content);
    info.attachments.push({ name, contentType, path });
  };
  const attachWindow = async (window: WindowDriver, index: number): Promise<void> => {
    const name = `${index + 1}-${window.scene.replaceAll(/[^\w-]/g, '_')}`;
    await attach(`${name}.txt`, 'text/plain', formatSnapshot(window.snapshot(), { maxNodes: Infinity }).join('\n'));
    const png = await Promise.race([window.screenshot(), delay(PAGE_TIMEOUT_MS, undefined, { ref: false })]);
    if (png) await attach(`${name}.png`, 'image/png', png);
  };
  // A window that closes meanwhile must not hide the test's own failure.
  await Promise.allSettled(windows.map(attachWindow));
  const log = runs.flatMap((run) => run.log).join('');
  if (log) await attach('app.log', 'text/plain', redactText(log));
  if (problems.length > 0) throw new Error(redactText(problems.join('\n')));
}

async function problemsOf({ app, pageErrors }: Run): Promise<string[]> {
  const problems = [
    ...(await app.takeErrors()).map(
      (message) =>
        `A program threw "${message}". Its stack is in app.log. If the test expects it, call app.takeErrors().`,
    ),
    ...pageErrors.map((stack) => `A page threw an error that nothing caught: ${stack}`),
  ];
  try {
    app.checkDialogs();
    return problems;
  } catch (error) {
    return [...problems, messageOf(error)];
  }
}

/** Playwright's own locators know nothing of the ids that do exist. */
function missingIds(windows: readonly WindowDriver[], { errors }: TestInfo): string[] {
  const text = stripVTControlCharacters(errors.map(({ message }) => message).join('\n'));
  const wanted = new Set([...text.matchAll(/getByTestId\('([^'\\]+)'\)/g)].flatMap(([, id]) => id ?? []));
  if (wanted.size === 0 || windows.length === 0) return [];
  const ids = windows.flatMap((window) => descendants(window.tree()).flatMap(({ id }) => id ?? []));
  return [...wanted]
    .filter((id) => !ids.includes(id))
    .map((id) => `No node has the id "${id}". ${nearestIds(id, ids)}`);
}
