import { CircleCheck, ListChecks, ListTree, SquareDashedMousePointer } from 'lucide';
import type { Finding } from '../../../../shared/automation/finding.ts';
import { literal } from '../../../../shared/automation/inspector/literal.ts';
import type { NodeSnapshot } from '../../../../shared/automation/snapshot.ts';
import { FONTS } from '../../../text/font.ts';
import { type Child, memo, type View } from '../../../view/view.ts';
import { column, row } from '../../../widgets/box.ts';
import { button } from '../../../widgets/button.ts';
import { scroll } from '../../../widgets/scroll.ts';
import { text } from '../../../widgets/text.ts';
import { list } from './list.ts';
import { canAssert, listedNodes, type Model, type Msg, selectedNode, set } from './model.ts';
import { paneHeader, placeholder, split } from './parts.ts';

/** These come first. The rest follow in the order of their names. */
const LEADING = ['role', 'id', 'name', 'text', 'label', 'value', 'description', 'bounds', 'actions'];
const MAX_VALUE_LENGTH = 2000;

export function treePanel(model: Model): View<Msg> {
  const { inspection, collapsed, node } = model;
  const nodes = inspection
    ? memo(nodeTree, inspection.root, collapsed, node)
    : placeholder(ListTree, 'No tree', 'The semantic tree appears here once a window is up.');
  return split('tree', [paneHeader('Semantic tree'), nodes], details(model));
}

export function auditPanel(model: Model): View<Msg> {
  const findings = model.inspection?.findings ?? [];
  const keyOf = ({ rule, key, message }: Finding): string => `${rule} ${key} ${message}`;
  const chosen = findings.find((finding) => keyOf(finding) === model.chosen.audit && finding.key === model.node);
  const listed = list({
    id: 'inspector.findings',
    label: 'Findings',
    grow: 1,
    items: findings.map((finding) => ({
      key: keyOf(finding),
      spans: [{ text: finding.rule, color: 'danger', font: FONTS.label }, { text: finding.message }],
    })),
    selected: chosen && keyOf(chosen),
    onSelect: (key) =>
      set({ chosen: { ...model.chosen, audit: key }, node: findings.find((finding) => keyOf(finding) === key)?.key }),
  });
  const clean = placeholder(CircleCheck, 'No findings', 'The audit runs again whenever the window changes.');
  return split(
    'audit',
    [paneHeader('Findings'), findings.length > 0 ? listed : model.inspection && clean],
    details(model, chosen),
  );
}

function nodeTree(root: NodeSnapshot, collapsed: Model['collapsed'], selected: string | undefined): View<Msg> {
  return list<Msg>({
    id: 'inspector.tree',
    label: 'Nodes',
    grow: 1,
    autofocus: true,
    items: listedNodes(root, collapsed).map(({ node: { key, role, name, id = '', children }, level }) => ({
      key,
      level,
      expanded: children.length > 0 ? !collapsed.has(key) : undefined,
      spans: [
        { text: role, color: 'accentText', font: FONTS.label },
        { text: name.length > 60 ? `${name.slice(0, 60)}…` : name },
        { text: id, color: 'muted', font: FONTS.caption },
      ],
    })),
    selected,
    onSelect: (node) => set({ node }),
    onExpand: (node, expanded) => ({ type: 'expand', node, expanded }),
  });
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
