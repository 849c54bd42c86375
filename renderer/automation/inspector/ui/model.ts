import type { InWindow, ListedWindow } from '../../../../shared/automation/inspector/contract.ts';
import type { Inspection, LoggedMessage, Picked } from '../../../../shared/automation/inspector/protocol.ts';
import type { RecordedStep, Step } from '../../../../shared/automation/inspector/steps.ts';
import type { Flavour } from '../../../../shared/automation/inspector/test-source.ts';
import { descendants, type NodeSnapshot } from '../../../../shared/automation/snapshot.ts';
import type { SemanticsNodeId } from '../../../../shared/semantics.ts';
import type { WindowId } from '../../../../shared/windows.ts';
import type { ScrollToItem } from '../../../widgets/lists/list-props.ts';

export type Tab = 'tree' | 'audit' | 'messages' | 'test';

export interface LogEntry extends LoggedMessage {
  readonly key: string;
}

export interface Model {
  readonly windows: readonly ListedWindow[];
  /** The window that is being inspected. */
  readonly window?: WindowId;
  readonly tab: Tab;
  readonly inspection?: Inspection;
  readonly node?: SemanticsNodeId;
  readonly collapsed: ReadonlySet<SemanticsNodeId>;
  readonly isPicking: boolean;
  /** A picked node that the tree has yet to show. */
  readonly revealing?: SemanticsNodeId;
  /** The last that it has been told to scroll to. */
  readonly revealed?: ScrollToItem<SemanticsNodeId>;
  /** The key of the chosen row in each of the other tabs. */
  readonly chosen: { readonly [Name in Exclude<Tab, 'tree'>]?: string };
  /** Each window's messages, newest first. */
  readonly logs: ReadonlyMap<WindowId, readonly LogEntry[]>;
  readonly messageCount: number;
  readonly isRecording: boolean;
  readonly steps: readonly RecordedStep[];
  readonly flavour: Flavour;
  /** What came of the last thing that the user asked for. */
  readonly notice?: string;
}

export type Msg =
  | { readonly type: 'set'; readonly changes: Partial<Model> }
  | { readonly type: 'windows'; readonly windows: readonly ListedWindow[] }
  | { readonly type: 'follow'; readonly window: WindowId }
  | { readonly type: 'inspected'; readonly inspection: Inspection }
  | { readonly type: 'show'; readonly tab: Tab }
  | ({ readonly type: 'picked' } & InWindow<Picked>)
  | ({ readonly type: 'logged' } & InWindow<readonly LoggedMessage[]>)
  | ({ readonly type: 'recorded' } & InWindow<Step>)
  | { readonly type: 'record' | 'assert' | 'remove-step' | 'discard' | 'clear-log' | 'copy' | 'save' | 'close' };

export function set(changes: Partial<Model>): Msg {
  return { type: 'set', changes };
}

export function selectedNode({ inspection, node }: Model): NodeSnapshot | undefined {
  return inspection && descendants(inspection.root).find(({ key }) => key === node);
}

export function logOf({ logs, window }: Model): readonly LogEntry[] {
  return (window === undefined ? undefined : logs.get(window)) ?? [];
}

/** An assertion needs a recording that knows of its window. */
export function canAssert(model: Model): boolean {
  return selectedNode(model) !== undefined && model.steps.some(({ window }) => window === model.window);
}
