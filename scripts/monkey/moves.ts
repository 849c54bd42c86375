import { NO_MODIFIERS } from '../../renderer/automation/probe.ts';
import { rangeOf } from '../../renderer/text/editor.ts';
import type { DriverInput } from '../../shared/automation/protocol.ts';
import { descendants, type NodeSnapshot, type Snapshot } from '../../shared/automation/snapshot.ts';
import type { Point } from '../../shared/geometry.ts';
import type { SemanticsAction } from '../../shared/semantics.ts';
import type { WindowDriver } from '../../testing/driver/window-driver.ts';
import type { Dice } from './dice.ts';
import { COMPOSED, KEYS, SHORTCUTS, TEXTS, TYPED } from './inputs.ts';

/** What a move is chosen from. */
export interface Turn<Window extends WindowDriver = WindowDriver> {
  readonly ui: Window;
  readonly dice: Dice;
  /** The paths of the files that it may use. */
  readonly files: readonly string[];
  /** The host's own moves compose text. No user has two input methods at work in one control. */
  readonly hasInputMethod?: boolean;
}

/** One thing that a user does, and a line that says what. */
export type Step = readonly [says: string, take: () => Promise<unknown>];

/** Chooses a step, unless the window has nothing that suits it. */
export type Move<Window extends WindowDriver = WindowDriver> = (
  turn: Turn<Window>,
) => Step | undefined | Promise<Step | undefined>;

export type Moves<Window extends WindowDriver = WindowDriver> = readonly (readonly [weight: number, Move<Window>])[];

/** The gallery's links to its pages. */
export const PAGE_LINKS = 'nav';

export function nameOf({ role, id, name }: NodeSnapshot): string {
  return `${role} ${id ?? JSON.stringify(name.slice(0, 30))}`;
}

const trees = new WeakMap<WindowDriver, Snapshot>();

/** Reading a tree costs as much as a step, and many steps change nothing. */
function treeOf(ui: WindowDriver): NodeSnapshot {
  const known = trees.get(ui);
  if (known?.generation === ui.generation) return known.root;
  const root = ui.tree();
  trees.set(ui, { generation: ui.generation, root });
  return root;
}

/** Roles are equally likely, or a table's cells would crowd out all else. What is in front is preferred. */
function pickNode({ ui, dice }: Turn, suits: (node: NodeSnapshot) => boolean): NodeSnapshot | undefined {
  const layers = treeOf(ui).children;
  const modal = layers.findLastIndex((layer) => layer.modal);
  const all = layers.slice(dice.chance(95) ? Math.max(modal, 0) : 0).flatMap((layer) => descendants(layer));
  const links = all.find(({ id }) => id === PAGE_LINKS);
  const aside = new Set(links && dice.chance(97) ? descendants(links) : []);
  // These come and go with the clock, and would make a real app's run depend on its speed.
  for (const node of all)
    if (node.role === 'tooltip' || node.id === 'casement.announcement')
      for (const each of descendants(node)) aside.add(each);
  const nodes = all.filter((node) => !aside.has(node) && suits(node));
  if (nodes.length === 0) return undefined;
  const role = dice.of([...new Set(nodes.map((node) => node.role))]);
  return dice.of(nodes.filter((node) => node.role === role));
}

/** Somewhere on a node, often at its edge, where handles are. It may be covered, or outside the window. */
export function pickPoint(turn: Turn): Point {
  const { dice, ui } = turn;
  const isControl = dice.chance(80);
  const node = pickNode(turn, ({ visible, actions }) => visible && (!isControl || actions.length > 0));
  const { x, y, width, height } = (node ?? treeOf(ui)).bounds;
  const along = (length: number): number =>
    dice.chance(20) ? dice.of([1, length - 2, length - 6]) : (length * dice.between(0, 100)) / 100;
  return { x: Math.round(x + along(width)), y: Math.round(y + along(height)) };
}

function actionFor(node: NodeSnapshot, dice: Dice): SemanticsAction {
  const type = dice.chance(5) ? 'scroll-into-view' : dice.of(node.actions);
  const offset = (): number => dice.between(0, (node.value?.length ?? 0) + 2);
  switch (type) {
    case 'set-text':
      return { type, text: dice.of(TEXTS) };
    case 'set-selection':
      return { type, anchor: offset(), head: offset() };
    case 'set-value':
      return { type, value: dice.chance(70) ? dice.of([-1e9, 0, 0.5, 3, 50, 250, 1e9]) : dice.of(TEXTS) };
    case 'scroll':
      return { type, to: { x: dice.of([0, 0, 300, 1e9]), y: dice.of([0, 77, 900, 40_000, 1e9]) } };
    default:
      return { type };
  }
}

function brief(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) => {
    if (each === false) return undefined;
    return typeof each === 'string' && each.length > 40 ? `${each.slice(0, 20)}… (${each.length})` : each;
  });
}

const input = ({ ui }: Turn, ...events: DriverInput[]): Step => [brief(events), () => ui.input(...events)];

function pointer(type: 'pointer-down' | 'pointer-move' | 'pointer-up', at: Point): DriverInput {
  return { type, ...at, clicks: 1, ...NO_MODIFIERS };
}

const act: Move = (turn) => {
  const node = pickNode(turn, ({ actions }) => actions.length > 0);
  if (!node) return undefined;
  const action = actionFor(node, turn.dice);
  return [`${nameOf(node)} ${brief(action)}`, () => turn.ui.act(node, action)];
};

const press =
  (keys: readonly string[]): Move =>
  ({ ui, dice }) => {
    const key = dice.of(keys);
    const times = dice.chance(10) ? 3 : 1;
    return [`${key} × ${times}`, () => ui.keys(...Array.from({ length: times }, () => key))];
  };

const click: Move = (turn) => {
  const { ui, dice } = turn;
  const at = pickPoint(turn);
  const how = { clicks: dice.of([1, 1, 1, 1, 2, 3]), shift: dice.chance(10), ctrl: dice.chance(10) };
  return [`click ${brief({ ...at, ...how })}`, () => ui.click(at, how)];
};

/** Some drags are left held, so that other steps fall within them. */
const drag: Move = (turn) => {
  const [from, to] = [pickPoint(turn), pickPoint(turn)];
  const held = [pointer('pointer-down', from), pointer('pointer-move', to), pointer('pointer-move', to)];
  return input(turn, ...held, ...(turn.dice.chance(70) ? [pointer('pointer-up', to)] : []));
};

const compose: Move = (turn) => {
  const { ui, dice } = turn;
  const editing = ui.focused()?.editing;
  if (!editing || turn.hasInputMethod) return undefined;
  const { from, to } = editing.composition ?? rangeOf(editing.selection);
  const text = dice.of(COMPOSED);
  const composition = text !== '' && dice.chance(70) ? { from, to: from + text.length } : undefined;
  return input(turn, { type: 'replace-text', from, to, text, composition });
};

const choose: Move = async ({ ui, dice }) => {
  const open = await ui.contextMenu();
  const items = (open.length > 0 ? open : await ui.menu()).filter(({ enabled }) => enabled);
  if (items.length === 0) return undefined;
  const { id } = dice.of(items);
  return [`choose ${id}`, () => ui.choose(id)];
};

const contextMenu: Move = (turn) => {
  const at = pickPoint(turn);
  const take = async (): Promise<void> => {
    if ((await turn.ui.contextClick(at)).length > 0) await (await choose(turn))?.[1]();
  };
  return [`choose from the context menu at ${brief(at)}`, take];
};

const dropFile: Move = (turn) => {
  const [at, file] = [pickPoint(turn), turn.dice.of(turn.files)];
  return [`drop ${file} at ${brief(at)}`, () => turn.ui.dropFiles(at, [file])];
};

const resize: Move = ({ ui, dice }) => {
  const size = { width: dice.between(360, 1400), height: dice.between(240, 900) };
  return [`resize ${brief(size)}`, () => ui.resize(size)];
};

/** What a user can do on any host. */
export const MOVES: Moves = [
  [50, act],
  [44, press(KEYS)],
  [20, press(SHORTCUTS)],
  [28, click],
  [12, drag],
  [8, (turn) => input(turn, pointer(turn.dice.of(['pointer-move', 'pointer-move', 'pointer-up']), pickPoint(turn)))],
  [2, (turn) => input(turn, { type: turn.dice.of(['pointer-leave', 'pointer-cancel', 'file-drag-leave']) })],
  [
    8,
    (turn) => {
      const [deltaX, deltaY] = [turn.dice.of([0, 0, -200, 200]), turn.dice.of([-9000, -120, 53.5, 120, 700, 9000])];
      return input(turn, { type: 'wheel', ...pickPoint(turn), deltaX, deltaY });
    },
  ],
  [10, (turn) => input(turn, { type: 'typing', text: turn.dice.of(TYPED) })],
  [4, (turn) => input(turn, { type: 'insert-text', text: turn.dice.of(TEXTS) })],
  [12, compose],
  [4, choose],
  [4, contextMenu],
  [1, (turn) => input(turn, { type: 'file-drag', ...pickPoint(turn) })],
  [1, dropFile],
  [2, resize],
  [2, ({ ui }) => (ui.app.windows.length > 1 ? ['close', () => ui.close()] : undefined)],
];
