import { messageOf } from '../../shared/errors.ts';

/** With no renderer there is nothing to draw an error panel with. */
export function showFailedStart(error: unknown): void {
  document.body.textContent = `This window could not start. ${messageOf(error)}`;
  reportError(error);
}
