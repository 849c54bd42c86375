import { CircleCheck, ListChecks, ListTree, SquareDashedMousePointer } from 'lucide';
import type { Finding } from '../../../../shared/automation/finding.ts';
import { literal } from '../../../../shared/automation/inspector/literal.ts';
import { descendants, type NodeSnapshot } from '../../../../shared/automation/snapshot.ts';
import { type Child, memo, type View } from '../../../view/view.ts';
import { column, row } from '../../../widgets/box.ts';
import { button } from '../../../widgets/button.ts';
import type { TreeNode } from '../../../widgets/lists/tree-rows.ts';
import { tree } from '../../../widgets/lists/tree.ts';
import { scroll } from '../../../widgets/scroll.ts';
import { text } from '../../../widgets/text.ts';
import { KIND, lineOf, list } from './list.ts';
import { canAssert, type Model, type Msg, selectedNode, set } from './model.ts';
import { paneHeader, placeholder, split } from './parts.ts';

/** These come first. The rest follow in the order of their names. */
const LEADING = ['role', 'id', 'name', 'text', 'label', 'value', 'description', 'bounds', 'actions'];
const MAX_VALUE_LENGTH = 2000;

export function treePanel(model: Model): View<Msg> {
  const { inspection, collapsed, node, revealed } = model;
  const nodes = inspection
    ? memo(nodeTree, inspection.root, collapsed, node, revealed)
    : placeholder(ListTree, 'No tree', 'The semantic tree appears here once a window is up.');
  return split('tree', [paneHeader('Semantic tree'), nodes], details(model));
}

export function auditPanel(model: Model): View<Msg> {
  const findings = model.inspection?.findings ?? [];
  const keyOf = ({ rule, key, message }: Finding): string => `${rule} ${key} ${message}`;
  const chosen = findings.find((finding) => keyOf(finding) === model.chosen.audit && finding.key === model.node);
  // Two views within one node can have the same fault, and a list refuses a key twice.
  const distinct = new Map(findings.map((finding) => [keyOf(finding), finding]));
  const lines = [...distinct.values()].map((finding) =>
    lineOf(keyOf(finding), [{ text: finding.rule, ...KIND, color: 'danger' }, { text: finding.message }]),
  );
  const listed = list('inspector.findings', 'Findings', lines, chosen && keyOf(chosen), (key) =>
    set({ chosen: { ...model.chosen, audit: key }, node: distinct.get(key)?.key }),
  );
  const clean = placeholder(CircleCheck, 'No findings', 'The audit runs again whenever the window changes.');
  return split(
    'audit',
    [paneHeader('Findings'), findings.length > 0 ? listed : model.inspection && clean],
    details(model, chosen),
  );
}

function nodeTree(
  root: NodeSnapshot,
  collapsed: Model['collapsed'],
  selected: string | undefined,
  scrollTo: Model['revealed'],
): View<Msg> {
  // The model keeps what is closed, so that a new node starts open.
  const branches = descendants(root).flatMap(({ key, children }) => (children.length > 0 ? key : []));
  const others = (keys: ReadonlySet<string>): Set<string> => new Set(branches.filter((key) => !keys.has(key)));
  return tree({
    id: 'inspector.tree',
    label: 'Nodes',
    grow: 1,
    autofocus: true,
    nodes: [treeNodeOf(root)],
    expanded: { value: others(collapsed), onChange: (open) => set({ collapsed: others(open) }) },
    selection: { value: selected, onChange: (node) => set({ node }) },
    scrollTo,
  });
}

function treeNodeOf({ key, role, name, id = '', children }: NodeSnapshot): TreeNode {
  const parts = [
    { text: role, ...KIND },
    { text: name.length > 60 ? `${name.slice(0, 60)}…` : name },
    { text: id, color: 'muted' },
  ] as const;
  return { ...lineOf(key, parts), children: children.length > 0 ? children.map(treeNodeOf) : undefined };
}

function details(model: Model, finding?: Finding): Child<Msg>[] {
  const node = selectedNode(model);
  if (!node) {
    const hint = 'Choose one from the list, or pick one in the app’s window.';
    const title = model.node === undefined ? 'No node selected' : 'That node has gone';
    return [paneHeader('Node'), placeholder(SquareDashedMousePointer, title, hint)];
  }
  const assert = { id: 'inspector.assert', label: 'Add assertion', icon: ListChecks, height: 28 };
  return [
    paneHeader('Node', [canAssert(model) && button({ ...assert, onPress: { type: 'assert' } })]),
    scroll(
      { id: 'inspector.node', label: 'Fields', grow: 1, background: 'background', content: { padding: 12, gap: 4 } },
      [
        finding &&
          column({ paddingBottom: 8 }, [
            column({ padding: 10, radius: 7, background: 'dangerSoft' }, [
              text({ id: 'inspector.finding' }, finding.message),
            ]),
          ]),
        ...fieldsOf(node).map(([name, value]) =>
          row({ key: name, gap: 8 }, [
            text({ color: 'muted', width: 96, shrink: 0 }, name),
            text({ id: `inspector.field.${name}`, grow: 1 }, value),
          ]),
        ),
      ],
    ),
  ];
}

function fieldsOf(node: NodeSnapshot): [name: string, value: string][] {
  const { x, y, width, height } = node.bounds;
  const round = (length: number): number => Math.round(length * 100) / 100;
  const fields = {
    ...node,
    bounds: `${round(width)} × ${round(height)} at ${round(x)}, ${round(y)}`,
    actions: node.actions.join(', ') || 'none',
    children: node.children.length,
  };
  const rank = (name: string): number => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);
  return Object.entries<unknown>(fields)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b))
    .map(([name, value]) => {
      const shown = typeof value === 'string' && value.trim() !== '' ? value : literal(value);
      return [name, shown.length > MAX_VALUE_LENGTH ? `${shown.slice(0, MAX_VALUE_LENGTH)}…` : shown];
    });
}
