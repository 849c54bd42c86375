import type { PageMethods } from '../../shared/automation/protocol.ts';
import { splitPort } from '../../shared/automation/split-port.ts';
import { type Handlers, serve } from '../../shared/host/automation/serve.ts';
import { streamTo } from '../../shared/host/host-service-bridge.ts';
import type { PageExtension } from '../runtime/extension.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { auditWindow } from './audit.ts';
import { sendInput, watchPage } from './probe.ts';

/** Answers the host's automation calls, beside the bridge on the same port, so that the two stay in order. */
export const pageServer: PageExtension = (port, started) => {
  const { bridge, automation } = splitPort(port);
  serve<PageMethods>(automation, started.then(handlersOf));
  return bridge;
};

function handlersOf(driver: HostRuntimeDriver): Handlers<PageMethods> {
  return {
    watch: (_, call) => streamTo(call, (emit) => watchPage(driver, emit)),
    act: (request) => driver.performSemanticsAction(request),
    input: (events) => sendInput(driver, events),
    audit: () => auditWindow(driver),
    async settle(_, { pending }) {
      let wasIdle = true;
      // Drawing can start tasks, such as the loading of rows that came into view.
      for (driver.flush(); driver.hasRunningTasks && !driver.isHoldingClose; driver.flush()) {
        wasIdle = false;
        await nextActivity(driver, pending.signal);
        if (pending.signal.aborted) break;
      }
      return wasIdle;
    },
  };
}

/** Resolves when a task has ended, or the program has got a message, which may be the one that holds a close. */
function nextActivity(driver: HostRuntimeDriver, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      stop();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const stop = driver.observe({ taskEnded: end, received: () => driver.isHoldingClose && end() });
    signal.addEventListener('abort', end);
  });
}
