import { once } from 'node:events';
import type { inspectorApp, InWindow, ListedWindow } from '../../../shared/automation/inspector/contract.ts';
import type { InspectedMethods, PageStreams } from '../../../shared/automation/inspector/protocol.ts';
import type { Step } from '../../../shared/automation/inspector/steps.ts';
import { redacted } from '../../../shared/automation/redact.ts';
import type { ChannelContext, ChannelHandlers } from '../../../shared/channels.ts';
import { equal } from '../../../shared/equal.ts';
import { Cancelled, messageOf, ServiceError } from '../../../shared/errors.ts';
import type { WindowOwners } from '../../../shared/host/window-host.ts';
import type { WindowId } from '../../../shared/windows.ts';
import { logError } from '../../log.ts';
import type { ElectronWindow } from '../../windows/electron-window.ts';
import type { PageLinks } from '../page-links.ts';

type Pages = PageLinks<InspectedMethods>;

export type Relays = Omit<ChannelHandlers<typeof inspectorApp>, 'save'>;

/** The window from which the inspector was last asked for. */
export class Summons {
  #window: WindowId | undefined;
  readonly #listeners = new Set<(window: WindowId) => void>();

  from(window: WindowId): void {
    this.#window = window;
    for (const listener of this.#listeners) listener(window);
  }

  watch(listener: (window: WindowId) => void): () => void {
    if (this.#window !== undefined) listener(this.#window);
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** Joins the inspector's streams to the app's pages. Each ends with the inspector's call, so none outlives its window. */
export function relays(owners: WindowOwners<ElectronWindow>, pages: Pages, summons: Summons): Relays {
  return {
    windows(_, { emit, signal }) {
      let last: ListedWindow[] | undefined;
      return whileWatching(pages, signal, () => {
        const windows = pages.windows.map(({ id, scene, title, page }) => ({ id, scene, title, page }));
        if (!equal(windows, last)) emit(redacted((last = windows)));
      });
    },
    summons: (_, { emit, signal }) => untilAborted(signal, summons.watch(emit)),
    inspect: ({ window }, { emit, signal }) => fromPage(pages, window, 'inspect', signal, emit),
    highlight: ({ window, key }, { signal }) => ignoreGone(() => pages.callerOf(window)('highlight', key, { signal })),
    log: (_, context) => fromEveryPage(pages, 'log', context),
    pick: (_, context) => fromEveryPage(pages, 'pick', context),
    async record(_, context) {
      await Promise.all([recordWindows(owners, pages, context), fromEveryPage(pages, 'record', context)]);
    },
  };
}

/** Reports what no page can: the windows that there are and that open, and presses of their close buttons. */
function recordWindows(
  { app, map, slots }: WindowOwners<ElectronWindow>,
  pages: Pages,
  { emit, signal }: ChannelContext<InWindow<Step>>,
): Promise<void> {
  const atStart = pages.windows;
  const primary = atStart.find(({ scene }) => scene === app.primary)?.id;
  const seen = new Set<WindowId>();
  return whileWatching(pages, signal, () => {
    for (const { id: window, scene } of pages.windows) {
      if (seen.has(window)) continue;
      seen.add(window);
      const slot = slots.get(window);
      const needsPayload = slot?.payload ? slot.payload.value !== undefined : slot?.scene.payload !== undefined;
      const early = window === primary ? 'primary' : needsPayload ? 'needs-payload' : 'open';
      emit({
        window,
        value: { type: 'window', scene, how: atStart.some(({ id }) => id === window) ? early : 'appeared' },
      });
      const native = map.nativeOf(window)?.browserWindow;
      const closing = (): void => (slots.get(window) ? emit({ window, value: { type: 'close' } }) : undefined);
      native?.prependListener('close', closing);
      signal.addEventListener('abort', () => native?.off('close', closing));
    }
  });
}

function fromEveryPage<Name extends keyof PageStreams>(
  pages: Pages,
  name: Name,
  { emit, signal }: ChannelContext<InWindow<PageStreams[Name]>>,
): Promise<void> {
  const seen = new Set<number>();
  return whileWatching(pages, signal, () => {
    for (const { id: window, page } of pages.windows) {
      if (page === undefined || seen.has(page)) continue;
      seen.add(page);
      void fromPage(pages, window, name, signal, (value) => emit({ window, value }));
    }
  });
}

function fromPage<Name extends keyof PageStreams>(
  pages: Pages,
  window: WindowId,
  name: Name,
  signal: AbortSignal,
  emit: (value: PageStreams[Name]) => void,
): Promise<void> {
  // What a stream reports is fixed by its name.
  const onProgress = (value: unknown): void => emit(value as PageStreams[Name]);
  return ignoreGone(() => pages.callerOf(window)<keyof PageStreams>(name, undefined, { signal, onProgress }));
}

/** A page that goes ends its streams, which is no failure. */
async function ignoreGone(stream: () => Promise<never>): Promise<void> {
  try {
    await stream();
  } catch (error) {
    if (!(error instanceof Cancelled || (error instanceof ServiceError && error.code === 'no-window')))
      logError(`The inspector lost a window: ${messageOf(error)}`);
  }
}

/** Calls back now, and whenever the windows may have changed. */
function whileWatching(pages: Pages, signal: AbortSignal, check: () => void): Promise<void> {
  check();
  return untilAborted(signal, pages.listen(check));
}

async function untilAborted(signal: AbortSignal, stop: () => void): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
  stop();
}
