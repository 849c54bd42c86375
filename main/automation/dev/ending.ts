import { setTimeout as delay } from 'node:timers/promises';
import type { HotPageMethods } from '../../../shared/automation/dev-protocol.ts';
import { HUNG_MS, quitUnasked, requestQuit } from '../../../shared/host/held-close.ts';
import type { ServiceContext } from '../../services/context.ts';
import type { PageLinks } from '../page-links.ts';
import { saveForResume } from './resume.ts';

type Pages = PageLinks<HotPageMethods>;

/** Ends the app without asking, once the pages have sent their checkpoints. */
export async function endNow(owners: ServiceContext['owners'], pages: Pages): Promise<void> {
  await prepare(pages);
  quitUnasked(owners);
}

/** Ends the app for the next one to resume. Only if that would lose work does it ask the windows, as a quit does. */
export async function endForRestart(
  context: ServiceContext,
  pages: Pages,
  onAsking: () => void,
): Promise<'ending' | 'refused'> {
  const { owners } = context;
  const wouldLoseWork = await prepare(pages);
  const forget = saveForResume(context);
  if (!wouldLoseWork) quitUnasked(owners);
  else {
    onAsking();
    await requestQuit(owners);
  }
  if (owners.lifecycle.hasExited) return 'ending';
  forget();
  return 'refused';
}

/** Says whether any window has unsaved work that no checkpoint holds. A page that has hung is not waited for. */
async function prepare(pages: Pages): Promise<boolean> {
  const hung = delay(HUNG_MS, false, { ref: false });
  const answers = pages.windows.map(async ({ id }) =>
    Promise.race([pages.callerOf(id)('prepareToEnd', undefined), hung]),
  );
  return (await Promise.allSettled(answers)).some((answer) => answer.status === 'fulfilled' && answer.value);
}
