import type { Finding } from '../../shared/automation/finding.ts';
import { redactText } from '../../shared/secrets/redact-text.ts';
import type { NodeSnapshot } from '../../shared/automation/snapshot.ts';
import type { HostRuntimeDriver } from '../runtime/host-runtime-driver.ts';
import { AuditedWindow, type Check } from './audit/audited-window.ts';
import { checkContrast } from './audit/contrast.ts';
import { checkControls } from './audit/controls.ts';
import { checkIds } from './audit/ids.ts';
import { checkKeyboard } from './audit/keyboard.ts';
import { checkRelations } from './audit/relations.ts';

const CHECKS: readonly Check[] = [checkIds, checkControls, checkRelations, checkKeyboard, checkContrast];

const MAX_NAME_LENGTH = 40;

/** Checks what a window shows now. The findings are in reading order. */
export function auditWindow(driver: HostRuntimeDriver): Finding[] {
  driver.flush();
  const audited = new AuditedWindow(driver.runtime);
  const order = new Map(audited.nodes.map((node, index) => [node, index]));
  return CHECKS.flatMap((check) => [...check(audited)])
    .sort((a, b) => (order.get(a.node) ?? 0) - (order.get(b.node) ?? 0))
    .map(({ rule, node, problem }) => ({
      rule,
      key: redactText(node.key),
      id: node.id && redactText(node.id),
      message: `${subjectOf(node)} ${problem}`,
    }));
}

function subjectOf({ role, id, name, bounds }: NodeSnapshot): string {
  const noun = role === 'generic' ? 'view' : role;
  if (id?.trim()) return `The ${noun} "${redactText(id)}"`;
  // Cutting comes second, because half a secret is no longer recognised.
  const shown = redactText(name.trim());
  if (shown === '') return `The ${noun} at ${Math.round(bounds.x)}, ${Math.round(bounds.y)}`;
  return `The ${noun} "${shown.length > MAX_NAME_LENGTH ? `${shown.slice(0, MAX_NAME_LENGTH)}…` : shown}"`;
}
