import type { Inspection } from '../../../../shared/automation/inspector/protocol.ts';
import { redacted, redactedEditing } from '../../../../shared/automation/redact.ts';
import { REDACTED } from '../../../../shared/errors.ts';
import type { NodeSnapshot } from '../../../../shared/automation/snapshot.ts';
import { TreeState } from '../../../../shared/automation/tree-state.ts';
import type { HostWallClock } from '../../../../shared/clock.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import { auditWindow } from '../../audit.ts';
import type { Passwords } from '../../../runtime/passwords.ts';

/** A window that changes on every frame is read this often. */
const INTERVAL_MS = 150;
/** The fields of a node that can hold a user's text. */
const TEXTS = ['name', 'text', 'label', 'description', 'value', 'placeholder'] as const;

/** Reports a window's tree and audit now and after each change, until the returned function is called. */
export function inspect(
  driver: HostRuntimeDriver,
  passwords: Passwords,
  clock: HostWallClock,
  emit: (inspection: Inspection) => void,
): () => void {
  let last: string | undefined;
  const report = (): void => {
    const findings = auditWindow(driver).map((finding) =>
      passwords.areIn(finding.message) ? { ...finding, message: REDACTED } : finding,
    );
    const inspection = { root: maskedTree(driver, passwords), findings: redacted(findings) };
    cancel = undefined;
    const json = JSON.stringify(inspection);
    if (json !== last) emit(inspection);
    last = json;
  };
  let cancel: (() => void) | undefined = clock.after(0, report);
  // Contrast can change with a frame alone.
  const changed = (): void => void (cancel ??= clock.after(INTERVAL_MS, report));
  const stop = driver.observe({ committed: changed, presented: changed });
  return () => {
    stop();
    cancel?.();
  };
}

/** The window's tree as last committed, with no password and no other secret. */
export function maskedTree(driver: HostRuntimeDriver, passwords: Passwords): NodeSnapshot {
  const mask = (node: NodeSnapshot): NodeSnapshot => {
    const secret = TEXTS.filter((field) => {
      const text = node[field];
      return text && ((field === 'value' && passwords.isField(node.key)) || passwords.areIn(text));
    });
    const { value = '', editing } = node;
    return {
      ...node,
      ...(editing && secret.includes('value') && { editing: redactedEditing(editing, value, REDACTED) }),
      ...Object.fromEntries(secret.map((field) => [field, REDACTED])),
      children: node.children.map(mask),
    };
  };
  passwords.refresh();
  return redacted(mask(new TreeState(driver.runtime.semantics.whole()).root()));
}
