import type { HostWallClock } from '../clock.ts';
import { ServiceError } from '../errors.ts';
import { type CloseQuestion, PAGE_CALLS } from '../protocol.ts';
import type { WindowId, WindowOutcome } from '../windows.ts';
import type { Channel } from './channel.ts';
import { closeUnasked, closeWindow, rememberPlacement } from './close-window.ts';
import type { PlatformWindow } from './platform.ts';
import type { WindowOwners } from './window-host.ts';
import type { WindowRuntimeSlot } from './window-runtime-slots.ts';

/** A page that answers nothing for this long has hung, and is closed without its consent. */
export const HUNG_MS = 5000;
/** While a page holds a close, it is asked this often whether it is alive. */
const HEARTBEAT_MS = 1000;
/** The longest that a close keeps later window requests waiting. */
const QUEUE_PATIENCE_MS = 1000;

type Answer = 'yes' | 'no' | 'silent';

/** Closes a window and its children if all agree. If one holds the close, it is rejected now and may still happen later. */
export function requestClose<Native extends PlatformWindow>(
  owners: WindowOwners<Native>,
  id: WindowId,
): Promise<WindowOutcome> {
  return new Promise((resolve, reject) => {
    const refuse = (why: string): void => reject(new ServiceError('held', `Window ${id} ${why}.`));
    const stopWaiting = owners.platform.clock.after(QUEUE_PATIENCE_MS, () =>
      refuse('is not answering, and will close if that goes on'),
    );
    const family = (): WindowId[] => owners.registry.family(id);
    const held = (): void => refuse('is asking the user first');
    const hasCheckpoint = ({ record }: WindowRuntimeSlot): boolean =>
      owners.session.get(record.id)?.checkpoint !== undefined;
    void withConsent(owners, family, hasCheckpoint, held, (silent) => {
      for (const each of family()) (silent.has(each) ? closeUnasked : closeWindow)(owners, each);
      resolve({ status: 'updated', window: id });
    }).then(() => {
      stopWaiting();
      refuse('stays open');
    });
  });
}

/** Ends the app if every window agrees, and otherwise closes none. The next launch restores them. */
export function requestQuit<Native extends PlatformWindow>(owners: WindowOwners<Native>): Promise<boolean> {
  // A window that has only just been asked for, such as for a file, can come back only once its page has made a checkpoint.
  const isUnsaved = ({ record, payload }: WindowRuntimeSlot): boolean =>
    payload?.value !== undefined && !owners.session.get(record.id)?.checkpoint;
  return withConsent(
    owners,
    () => newestFirst(owners),
    isUnsaved,
    () => {},
    () => quitUnasked(owners),
  );
}

/** Ends the app, and keeps every window for the next launch. */
export function quitUnasked<Native extends PlatformWindow>(owners: WindowOwners<Native>): void {
  // All are released first, or the primary window would be stored as it passes from each to the next.
  for (const id of newestFirst(owners)) {
    rememberPlacement(owners, id);
    owners.session.release(id, 'keep');
  }
  for (const id of newestFirst(owners)) closeWindow(owners, id, 'keep');
  owners.lifecycle.exit();
}

function newestFirst({ registry }: WindowOwners<PlatformWindow>): WindowId[] {
  return registry.all.map(({ id }) => id).reverse();
}

/**
 * Asks windows one at a time, and calls `proceed` if none refuses. While one holds the close, the user can work in
 * another or open a new one, so the rounds go on until one passes with no hold. A page that is still starting is waited
 * for if it `mayHoldWork`.
 */
async function withConsent<Native extends PlatformWindow>(
  { slots, map, platform }: WindowOwners<Native>,
  windows: () => WindowId[],
  mayHoldWork: (starting: WindowRuntimeSlot) => boolean,
  onHold: () => void,
  proceed: (silent: ReadonlySet<WindowId>) => void,
): Promise<boolean> {
  const agreed = new Set<WindowId>();
  const silent = new Set<WindowId>();
  let mustRepeat = true;
  while (mustRepeat) {
    mustRepeat = false;
    const round = windows();
    for (const id of round) {
      if (silent.has(id)) continue;
      const starting = slots.get(id);
      if (starting && !starting.channel && mayHoldWork(starting)) {
        await connection(starting, platform.clock);
        if (!starting.channel) silent.add(id);
      }
      const channel = slots.get(id)?.channel;
      if (!channel) continue;
      let wasHeld = false;
      const answer = await ask(channel, { hasAgreed: agreed.has(id) }, platform.clock, () => {
        wasHeld = true;
        map.nativeOf(id)?.focus();
        onHold();
      });
      // A page that crashes while the user is deciding comes back, and the user has agreed to nothing.
      const slot = slots.get(id);
      const hasCrashed = slot !== undefined && slot.channel !== channel;
      if (answer === 'no' || (wasHeld && hasCrashed)) {
        for (const other of agreed) void slots.get(other)?.channel?.call(PAGE_CALLS.stayOpen, undefined);
        return false;
      }
      // A page may have died before it was asked, with the news still on its way. The next one is asked instead.
      const asksAgain = answer === 'silent' && hasCrashed;
      mustRepeat ||= wasHeld || asksAgain;
      if (!asksAgain) (answer === 'yes' ? agreed : silent).add(id);
    }
    mustRepeat ||= windows().some((id) => !round.includes(id));
  }
  proceed(silent);
  return true;
}

/** Waits until a page that is starting has connected, or has had as long as a hung one gets. */
function connection(slot: WindowRuntimeSlot, clock: HostWallClock): Promise<void> {
  return new Promise((resolve) => {
    const stopTimer = clock.after(HUNG_MS, resolve);
    slot.awaitingPage.push(() => {
      stopTimer();
      resolve();
    });
  });
}

/** A user may think for as long as they like, but the page must show that it is alive. */
function ask(channel: Channel, question: CloseQuestion, clock: HostWallClock, onHold: () => void): Promise<Answer> {
  const asking = new AbortController();
  const { signal } = asking;
  let stopTimer = (): void => {};
  const heartbeat = (): void => {
    stopTimer = clock.after(HUNG_MS, () => asking.abort());
    void channel.call(PAGE_CALLS.ping, undefined, { signal }).then(() => {
      stopTimer();
      if (!signal.aborted) stopTimer = clock.after(HEARTBEAT_MS, heartbeat);
    });
  };
  const answering = channel.call(PAGE_CALLS.mayClose, question, { signal, onProgress: onHold });
  heartbeat();
  return answering.then((result) => {
    stopTimer();
    asking.abort();
    return result.status !== 'success' ? 'silent' : result.value === true ? 'yes' : 'no';
  });
}
