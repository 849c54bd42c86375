import type { PageMethods } from '../../shared/automation/protocol.ts';
import { splitPort } from '../../shared/automation/split-port.ts';
import { type Handlers, serve } from '../../shared/host/automation/serve.ts';
import { streamTo } from '../../shared/host/host-service-bridge.ts';
import type { PageExtension } from '../runtime/extension.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { auditWindow } from './audit.ts';
import { FiniteCalls } from './finite-calls.ts';
import { sendInput, watchPage } from './probe.ts';

/** A transition asks for its last frame a moment after the one before. */
const LAST_FRAME_MS = 10;
const MAX_TRANSITION_MS = 1000;

/** Answers the host's automation calls, beside the bridge on the same port, so that the two stay in order. */
export const pageServer: PageExtension = (port, started) => {
  const { bridge, automation } = splitPort(port);
  const finiteCalls = new FiniteCalls(bridge);
  serve<PageMethods>(
    automation,
    started.then((driver) => handlersOf(driver, finiteCalls)),
  );
  return finiteCalls.port;
};

function handlersOf(driver: HostRuntimeDriver, finiteCalls: FiniteCalls): Handlers<PageMethods> {
  let streamCount = 0;
  return {
    watch: (_, call) => streamTo(call, (emit) => watchPage(driver, emit)),
    act: (request) => driver.performSemanticsAction(request),
    input: (events) => sendInput(driver, events),
    audit: () => afterTransitions(driver).then(() => auditWindow(driver)),
    async settle(patience, { pending: { signal } }) {
      // A close that has just been held is news for main, which then asks every page again.
      const isBusy = (): boolean =>
        patience === 'tasks'
          ? driver.hasRunningTasks && !driver.isHoldingClose
          : patience === 'finite' && finiteCalls.areUnderWay;
      let wasIdle = true;
      // Drawing can start tasks, such as the loading of rows that came into view.
      for (driver.flush(); isBusy() && !signal.aborted; driver.flush()) {
        wasIdle = false;
        await nextActivity(driver, finiteCalls, signal);
      }
      // A new stream's first value is still on its way, and arrives before the next round does.
      wasIdle &&= streamCount === driver.runtime.streamCount;
      streamCount = driver.runtime.streamCount;
      return { wasIdle, isHoldingClose: driver.isHoldingClose };
    },
  };
}

/** Text that is fading in lacks contrast only for a moment. Transitions that start meanwhile are not waited for. */
function afterTransitions(driver: HostRuntimeDriver): Promise<void> {
  driver.flush();
  const { movingUntil, host } = driver.runtime.tree;
  const left = Math.min(movingUntil - host.clock.now() + LAST_FRAME_MS, MAX_TRANSITION_MS);
  return new Promise((resolve) => (left > 0 ? host.clock.after(left, resolve) : resolve()));
}

/** Resolves when a task or the last finite call has ended, or the program has got the message that holds a close. */
function nextActivity(driver: HostRuntimeDriver, finiteCalls: FiniteCalls, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      stop();
      stopListening();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const stop = driver.observe({ taskEnded: end, received: () => driver.isHoldingClose && end() });
    const stopListening = finiteCalls.whenDone(end);
    signal.addEventListener('abort', end);
  });
}
