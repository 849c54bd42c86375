import type { ElectronApplication } from '@playwright/test';

/** A main process that has not gone by then has hung. */
const EXIT_TIMEOUT_MS = 5000;

/** Ends an app without asking its windows. It does nothing if the app has ended. */
export async function endProcess(electron: ElectronApplication): Promise<void> {
  let killing: NodeJS.Timeout | undefined;
  try {
    const child = electron.process();
    killing = setTimeout(() => child.kill('SIGKILL'), EXIT_TIMEOUT_MS);
    await electron.evaluate(({ app }) => app.exit());
  } catch {
    // An app that has ended gives no answer.
  }
  await electron.close();
  clearTimeout(killing);
}
