import type { SemanticNode } from '../../shared/semantics.ts';
import { urgencyOf } from '../semantics/live-regions.ts';
import { hasRelations } from '../semantics/relations.ts';

type Value = string | number | boolean | undefined;

const isControl = (node: SemanticNode): boolean => node.editing !== undefined;

const elementId = (key: string): string => `casement-${encodeURIComponent(key)}`;

/** `aria-describedby` overrides `aria-description`, so a node that has both needs an element, with this id, for its own. */
export function noteIdOf({ key, description, describedBy }: SemanticNode): string | undefined {
  return description && describedBy ? `${elementId(key)}:note` : undefined;
}

/** Each attribute of a shadow element, and where its value comes from. `undefined` leaves it out. */
const ATTRIBUTES = Object.entries<(node: SemanticNode) => Value>({
  role: (node) =>
    node.role === 'generic' ||
    node.role === 'text' ||
    (isControl(node) && node.role.endsWith('box') && node.role !== 'combobox')
      ? undefined
      : node.role,
  'data-testid': (node) => node.id,
  id: (node) => (hasRelations(node) ? elementId(node.key) : undefined),
  'aria-controls': (node) => node.controls?.map(elementId).join(' '),
  'aria-activedescendant': (node) => node.activeDescendant?.map(elementId)[0],
  'aria-pressed': (node) => node.toggled,
  'aria-current': (node) => node.current,
  'aria-haspopup': (node) => node.hasPopup,
  'aria-orientation': (node) => node.orientation,
  'aria-autocomplete': (node) => node.autocomplete,
  'aria-posinset': (node) => node.position,
  'aria-setsize': (node) => node.setSize,
  'aria-labelledby': (node) => node.labelledBy?.map(elementId).join(' '),
  'aria-describedby': (node) =>
    node.describedBy && [noteIdOf(node) ?? [], node.describedBy.map(elementId)].flat().join(' '),
  'aria-keyshortcuts': (node) => node.shortcut,
  'aria-expanded': (node) => node.expanded,
  'aria-busy': (node) => node.busy || undefined,
  'aria-invalid': (node) => node.invalid || undefined,
  'aria-required': (node) => node.required || undefined,
  // The Announcer speaks for it.
  'aria-live': (node) => urgencyOf(node) && 'off',
  'aria-valuetext': (node) => node.range && node.value,
  // The runtime moves the focus for Tab. The attribute tells assistive technology and audits what it will do.
  tabindex: (node) => (node.focusable === 'tab' ? 0 : node.focusable || node.scroll ? -1 : undefined),
  'data-drag': (node) => (node.modal ? 'blocked' : node.dragRegion ? 'region' : undefined),
  'aria-label': (node) => node.label,
  'aria-description': (node) => node.description,
  'aria-disabled': (node) => (!isControl(node) && node.disabled) || undefined,
  'aria-selected': (node) => node.selected,
  'aria-multiselectable': (node) => node.multiSelectable,
  'aria-checked': (node) => node.checked,
  'aria-modal': (node) => ((node.role === 'dialog' || node.role === 'alertdialog') && !node.modeless) || undefined,
  'aria-level': (node) => node.level,
  'aria-sort': (node) => node.sort,
  'aria-valuemin': (node) => node.range?.min,
  'aria-valuemax': (node) => node.range?.max,
  'aria-valuenow': (node) => node.range?.now,
  'aria-rowcount': (node) => node.rowCount,
  'aria-colcount': (node) => node.columnCount,
  'aria-rowindex': (node) => node.rowIndex,
  'aria-colindex': (node) => node.columnIndex,
  'aria-readonly': (node) => (!isControl(node) && node.readOnly) || undefined,
  readonly: (node) => (isControl(node) && node.readOnly ? '' : undefined),
  type: ({ editing, role }) =>
    !editing || editing.multiline
      ? undefined
      : editing.isPassword
        ? 'password'
        : role === 'searchbox'
          ? 'search'
          : 'text',
  placeholder: (node) => node.placeholder,
  disabled: (node) => (isControl(node) && node.disabled ? '' : undefined),
});

/** Writes the attributes that differ between two states of a node. */
export function writeAttributes(element: Element, node: SemanticNode, previous: SemanticNode | undefined): void {
  for (const [name, valueOf] of ATTRIBUTES) {
    const value = valueOf(node);
    if (value === (previous && valueOf(previous))) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}
