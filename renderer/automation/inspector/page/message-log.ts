import type { LoggedMessage } from '../../../../shared/automation/inspector/protocol.ts';
import { redacted } from '../../../../shared/automation/redact.ts';
import type { HostWallClock } from '../../../../shared/clock.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import type { Passwords } from '../../../runtime/passwords.ts';
import { describeMessage } from './describe-message.ts';

const BATCH_MS = 100;
/** Past this many in a batch, messages are only counted, so that a flood does not slow the app down. */
const MAX_BATCH_LENGTH = 100;

/** Reports a program's messages in batches, until the returned function is called. */
export function logMessages(
  driver: HostRuntimeDriver,
  passwords: Passwords,
  clock: HostWallClock,
  emit: (messages: readonly LoggedMessage[]) => void,
): () => void {
  const batch: LoggedMessage[] = [];
  let skipped = 0;
  let cancel: (() => void) | undefined;
  const flush = (): void => {
    if (skipped > 0)
      batch.push({ time: clock.now(), title: 'skipped', text: `${skipped} more came too fast to list.` });
    [skipped, cancel] = [0, undefined];
    emit(redacted(batch.splice(0)));
  };
  const stop = driver.observe({
    received(message) {
      cancel ??= clock.after(BATCH_MS, flush);
      if (batch.length >= MAX_BATCH_LENGTH) {
        skipped++;
        return;
      }
      passwords.refresh();
      // The program may change the message afterwards, so it is described now.
      batch.push({ time: clock.now(), ...describeMessage(message, passwords) });
    },
  });
  return () => {
    stop();
    cancel?.();
  };
}
