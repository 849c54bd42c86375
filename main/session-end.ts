import { app } from 'electron';
import { ELECTRON_MAJOR, PLATFORM } from './services/desktop/platform.ts';

const WM_QUERYENDSESSION = 0x11;
/** The first Electron with `query-session-end`. */
const CAN_DELAY_SINCE = 35;

let isEnding = false;

/** Whether the app is quitting because Windows is logging off or shutting down. */
export function isSessionEnding(): boolean {
  return isEnding;
}

/** Has Windows wait for a quit, which Electron leaves out when a session ends. `quit` says whether the windows agreed. */
export function quitAtSessionEnd(quit: () => Promise<boolean>): void {
  // Each window is told.
  const end = (): void => {
    if (isEnding) return;
    isEnding = true;
    void quit().then((hasAgreed) => (isEnding = hasAgreed));
  };
  app.on('browser-window-created', (_, window) => {
    window.on('query-session-end', (event) => {
      event.preventDefault();
      end();
    });
    // An older Electron cannot have Windows wait, so the quit gets whatever time is left.
    if (PLATFORM === 'windows' && ELECTRON_MAJOR < CAN_DELAY_SINCE) window.hookWindowMessage(WM_QUERYENDSESSION, end);
  });
}
