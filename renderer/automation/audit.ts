import type { Finding } from '../../shared/automation/finding.ts';
import { redacted } from '../../shared/automation/redact.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';

/** Checks what a window shows now. */
export function auditWindow(driver: HostRuntimeDriver): Finding[] {
  driver.flush();
  const { semantics } = driver.runtime;
  const twins = semantics.whole().changed.filter(({ id }) => id !== undefined && semantics.withId(id).length > 1);
  return redacted(
    twins.map(({ key, id }) => ({ rule: 'duplicate-id', key, id, message: `Several nodes have the id "${id}".` })),
  );
}
