import { app } from 'electron';
import { ELECTRON_MAJOR, PLATFORM } from '../services/desktop/platform.ts';
import { windowSystem } from '../services/desktop/window-system.ts';

/** The window system that this process speaks. */
export function currentWindowSystem(): ReturnType<typeof windowSystem> {
  const { commandLine } = app;
  return windowSystem(PLATFORM, {
    platform: commandLine.getSwitchValue('ozone-platform'),
    hint: commandLine.getSwitchValue('ozone-platform-hint') || (process.env.ELECTRON_OZONE_PLATFORM_HINT ?? ''),
    sessionType: process.env.XDG_SESSION_TYPE,
    electronMajor: ELECTRON_MAJOR,
  });
}
