import { holdsSecret } from '../../../../shared/automation/redact.ts';
import { nameOf } from '../../../../shared/automation/tree-state.ts';
import type { SemanticNode, SemanticsNodeId } from '../../../../shared/semantics.ts';
import type { HostRuntimeDriver } from '../../../runtime/host-runtime-driver.ts';
import { Passwords } from '../../../runtime/passwords.ts';

/** Follows every field whose value a snapshot masks: password fields, and those called "API key", "PIN" or the like. */
export function watchSecrets(driver: HostRuntimeDriver): Passwords {
  const { semantics } = driver.runtime;
  const committed = (key: SemanticsNodeId): SemanticNode | undefined => semantics.get(key)?.committed;
  const passwords = new Passwords(driver, (node) =>
    holdsSecret({ ...node, name: nameOf(committed(node.key) ?? node, committed) }),
  );
  passwords.watch(semantics.whole().changed);
  return passwords;
}
