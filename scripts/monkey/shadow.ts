import { descendants, type NodeSnapshot } from '../../shared/automation/snapshot.ts';
import type { Rect } from '../../shared/geometry.ts';
import type { PlaywrightWindow } from '../../testing/playwright/playwright-app.ts';
import { nameOf } from './moves.ts';

/** What the page has for one node. */
interface Seen {
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly text: string;
  readonly value: string | undefined;
  readonly bounds: Rect;
  readonly hasFocus: boolean;
  /** It lies in a grid's cell that has the focus. */
  readonly isInFocus: boolean;
  readonly children: number;
}

/** Runs in the page, and gives the shadow's nodes in reading order, as JSON. It names no function, as a compiler may wrap those. */
function readShadow(): string {
  const seen: Seen[] = [];
  const foreign = '.tiles, .announcer, .platform-view, canvas';
  const waiting = [document.querySelector(`#casement > :not(${foreign})`)];
  for (let element = waiting.pop(); element; element = waiting.pop()) {
    const content = element.querySelector(':scope > .content') ?? element;
    const control = content.querySelector(':scope > textarea') ?? element;
    const children = [...content.children].filter((child) => child !== control && !child.matches(foreign));
    const { x, y, width, height } = element.getBoundingClientRect();
    seen.push({
      attributes: Object.fromEntries([...control.attributes].map(({ name, value }) => [name, value])),
      text: [...content.childNodes].map((child) => (child instanceof Text ? child.data : '')).join(''),
      value: control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement ? control.value : undefined,
      bounds: { x, y, width, height },
      hasFocus:
        control === document.activeElement ||
        !!content.querySelector(':scope > .platform-view')?.contains(document.activeElement),
      isInFocus: !!control.closest('[role=gridcell]:focus'),
      children: children.length,
    });
    waiting.push(...children.reverse());
  }
  return JSON.stringify(seen);
}

const ATTRIBUTES = {
  'data-testid': 'id',
  'aria-description': 'description',
  'aria-checked': 'checked',
  'aria-expanded': 'expanded',
  'aria-pressed': 'toggled',
  'aria-current': 'current',
  'aria-sort': 'sort',
  'aria-level': 'level',
  'aria-posinset': 'position',
  'aria-rowindex': 'rowIndex',
  'aria-colindex': 'columnIndex',
  'aria-rowcount': 'rowCount',
} as const;

/** A scroller rounds its offset, and scrollers nest. */
const PIXELS_OFF = 2;

/** Where a window's DOM is not what its semantic tree says. */
export async function shadowDifferences(ui: PlaywrightWindow): Promise<string[]> {
  // Electron 33 fails an `evaluate` that is under way as a web view attaches.
  const shadow = JSON.parse(await (await ui.page.waitForFunction(readShadow)).jsonValue()) as Seen[];
  const nodes = descendants(ui.tree());
  const differences: string[] = [];
  for (const [index, node] of nodes.entries()) {
    const seen = shadow[index];
    if (seen?.children !== node.children.length)
      return [`The ${nameOf(node)} has ${node.children.length} children, and ${seen?.children} in the shadow.`];
    for (const [what, inTree, inShadow] of pairsOf(node, seen))
      if (inTree !== inShadow)
        differences.push(
          `The ${nameOf(node)} has the ${what} ${JSON.stringify(inTree)}, and ${JSON.stringify(inShadow)} in the shadow.`,
        );
  }
  return differences;
}

function* pairsOf(node: NodeSnapshot, seen: Seen): Iterable<[what: string, inTree: unknown, inShadow: unknown]> {
  const { attributes } = seen;
  for (const [name, field] of Object.entries(ATTRIBUTES)) yield [field, node[field]?.toString(), attributes[name]];
  if (!node.editing) yield ['role', ['generic', 'text'].includes(node.role) ? undefined : node.role, attributes.role];
  if (node.label !== undefined) yield ['label', node.label, attributes['aria-label']];
  yield ['text', node.text ?? '', seen.text];
  yield ['selected', node.selected, attributes['aria-selected'] === 'true'];
  yield ['Tab stop', node.focusable === 'tab', attributes.tabindex === '0'];
  yield ['number', node.range?.now?.toString(), attributes['aria-valuenow']];
  // A cell keeps the page's focus for the editor that an input method has opened in it.
  const standsIn =
    seen.hasFocus && node.children.some((child) => descendants(child).some((each) => each.focused && each.editing));
  if (!standsIn && !(node.editing && node.focused && seen.isInFocus)) yield ['focus', node.focused, seen.hasFocus];
  // A long field's element holds only the part around the caret.
  if (node.editing && !(seen.value && seen.value.length > 500 && node.value?.includes(seen.value)))
    yield ['value', node.value ?? '', seen.value];
  if (!node.visible) return;
  for (const side of ['x', 'y', 'width', 'height'] as const)
    if (Math.abs(node.bounds[side] - seen.bounds[side]) > PIXELS_OFF)
      yield [side, node.bounds[side], seen.bounds[side]];
}
