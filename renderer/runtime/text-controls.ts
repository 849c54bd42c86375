import type { InputEvent } from '../../shared/input.ts';
import type { SemanticNode, SemanticsNodeId } from '../../shared/semantics.ts';
import type { HostRuntimeDriver } from './host-runtime-driver.ts';
import { keyOf } from '../semantics/semantic-tree.ts';
import { caretAt, rangeOf } from '../text/editor.ts';
import { TextDocument } from '../text/text-document.ts';

/** The text control that has the focus, if one does. */
export function focusedField({ runtime: { tree, semantics } }: HostRuntimeDriver): SemanticNode | undefined {
  const node = tree.focus.node && semantics.get(keyOf(tree.focus.node))?.node;
  return node?.editing && node;
}

/** What a text control really holds, where its semantic node has a mask. Nothing, once it has gone. */
export function textOf({ runtime }: HostRuntimeDriver, key: SemanticsNodeId): string | undefined {
  const entry = runtime.semantics.get(key);
  if (!entry?.owner.mounted) return undefined;
  const { value } = entry.owner.props as { readonly value?: unknown };
  return typeof value === 'string' || value instanceof TextDocument ? value.toString() : (entry.node.value ?? '');
}

/** The text that an event asks a control to hold, if it says. */
export function proposedText(driver: HostRuntimeDriver, key: SemanticsNodeId, event: InputEvent): string | undefined {
  if (event.type !== 'replace-text' && event.type !== 'insert-text') return undefined;
  const text = textOf(driver, key) ?? '';
  const { selection = caretAt(text.length) } = driver.runtime.semantics.get(key)?.node.editing ?? {};
  const { from, to } = event.type === 'replace-text' ? event : rangeOf(selection);
  return text.slice(0, from) + event.text + text.slice(to);
}
