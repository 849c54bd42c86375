import type { ElectronApplication, Page } from '@playwright/test';

/** The id of a page's `webContents`. Playwright's `browserWindow` has the fault that `launchElectron` mends in `evaluate`. */
export async function contentsOf(electron: ElectronApplication, page: Page): Promise<number | undefined> {
  const session = await page.context().newCDPSession(page);
  const { targetInfo } = await session.send('Target.getTargetInfo');
  await session.detach();
  return electron.evaluate(({ webContents }, id) => webContents.fromDevToolsTargetId(id)?.id, targetInfo.targetId);
}
