import type { DriverInput, PageEvent } from '../../shared/automation/protocol.ts';
import type { Modifiers } from '../../shared/input.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';

export const NO_MODIFIERS: Modifiers = { shift: false, ctrl: false, alt: false, meta: false };

/** Arms a window's diagnostics until the returned function is called. The first event holds the whole tree. */
export function watchPage(driver: HostRuntimeDriver, emit: (event: PageEvent) => void): () => void {
  let hasBegun = false;
  const stop = driver.observe({
    committed: (commit) => (hasBegun ? emit({ type: 'commit', commit }) : undefined),
    presented: () => (hasBegun ? emit({ type: 'frame', count: driver.frameCount }) : undefined),
  });
  driver.flush();
  hasBegun = true;
  emit({ type: 'tree', commit: driver.runtime.semantics.whole() });
  emit({ type: 'frame', count: driver.frameCount });
  return stop;
}

/** Gives a window input as a user would. */
export function sendInput(driver: HostRuntimeDriver, events: readonly DriverInput[]): void {
  for (const event of events) {
    if (event.type !== 'typing') driver.input(event);
    else for (const character of event.text) typeCharacter(driver, character);
  }
}

/** A key that nothing takes is typed, as the browser would do. */
function typeCharacter(driver: HostRuntimeDriver, character: string): void {
  const key = character === '\n' ? 'Enter' : character;
  if (driver.input({ type: 'key', key, ...NO_MODIFIERS }) || key !== character) return;
  if (driver.runtime.tree.focus.node?.behavior.takesText) driver.input({ type: 'insert-text', text: character });
}
