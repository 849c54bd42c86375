import { type Choices, combobox, every, select } from 'casement';
import { Circle, CircleCheck, CircleDashed, CircleDot, CircleX } from 'lucide';
import { definePage, section, sections } from '../../page.ts';

const named = (...labels: string[]): { value: string; label: string }[] =>
  labels.map((label) => ({ value: label.toLowerCase().replaceAll(' ', '-'), label }));

const STATUSES: Choices = [
  { value: 'backlog', label: 'Backlog', icon: CircleDashed, detail: '24' },
  { value: 'todo', label: 'To do', icon: Circle, detail: '8' },
  { value: 'started', label: 'In progress', icon: CircleDot, detail: '3' },
  { value: 'done', label: 'Done', icon: CircleCheck, detail: '112' },
  { value: 'cancelled', label: 'Cancelled', icon: CircleX, disabled: true },
];

const CITIES = [
  { label: 'Africa', options: named('Accra', 'Cairo', 'Lagos', 'Nairobi') },
  { label: 'Americas', options: named('Bogotá', 'New York', 'San Francisco', 'Santiago', 'São Paulo') },
  { label: 'Europe', options: named('Lisbon', 'Lausanne', 'Oslo', 'Warsaw', 'Zürich') },
];

const ORDERS = Array.from({ length: 10_000 }, (_, index) => ({
  value: `${10_001 + index}`,
  label: `Order ${10_001 + index}`,
}));

const LABELS = named('Bug', 'Design', 'Documentation', 'Feature', 'Performance');

type Chosen = string | undefined;

const width = 180;
const fixed = { width, options: LABELS, onChange: () => ({}) };

export const selectPage = definePage<Record<'status' | 'city' | 'order', Chosen>>({
  id: 'select',
  title: 'Select',
  summary: 'One choice from a list, with groups, icons and type-ahead.',
  initial: { status: 'started', city: undefined, order: '15000' },
  view: ({ status, city, order }) =>
    sections([
      section('Icons, groups and 10,000 options', [
        select({
          id: 'select.status',
          label: 'Status',
          width,
          options: STATUSES,
          value: status,
          onChange: (next) => ({ status: next }),
        }),
        select({
          id: 'select.city',
          label: 'City',
          placeholder: 'Choose a city',
          width,
          options: CITIES,
          value: city,
          onChange: (next) => ({ city: next }),
        }),
        select({
          id: 'select.order',
          label: 'Order',
          width,
          options: ORDERS,
          value: order,
          onChange: (next) => ({ order: next }),
        }),
      ]),
      section('States', [
        select({
          ...fixed,
          id: 'select.invalid',
          label: 'Invalid',
          placeholder: 'Invalid',
          invalid: true,
          value: undefined,
        }),
        select({ ...fixed, id: 'select.disabled', label: 'Disabled', disabled: true, value: 'design' }),
      ]),
    ]),
});

interface ComboboxModel extends Record<'city' | 'order' | 'fetched', Chosen> {
  readonly tag: string;
  /** What has been typed, and what the pretended server has answered. */
  readonly asked: string;
  readonly answered: string;
}

/** The chosen order is among the first that show, because its option holds its label. */
function fetchOrders(query: string, chosen: Chosen): typeof ORDERS {
  const found = ORDERS.filter(({ label }) => label.toLowerCase().includes(query.toLowerCase())).slice(0, 5);
  const own = query === '' ? ORDERS.filter(({ value }) => value === chosen) : [];
  return [...new Set([...found, ...own])];
}

export const comboboxPage = definePage<ComboboxModel>({
  id: 'combobox',
  title: 'Combobox',
  summary: 'A text field that narrows a list as you type.',
  initial: { city: 'oslo', order: undefined, fetched: undefined, tag: '', asked: '', answered: '' },
  subscriptions: ({ asked, answered }) =>
    asked === answered ? [] : [every(`fetch:${asked}`, 600, () => ({ answered: asked }))],
  view: ({ city, order, fetched, tag, asked, answered }) =>
    sections([
      section('One of the options', [
        combobox({
          id: 'combobox.city',
          label: 'City',
          width,
          options: CITIES,
          value: city,
          onChange: (next) => ({ city: next }),
        }),
        combobox({
          id: 'combobox.order',
          label: 'Order',
          placeholder: '10,000 orders',
          width,
          options: ORDERS,
          value: order,
          onChange: (next) => ({ order: next }),
        }),
        combobox({
          id: 'combobox.fetched',
          label: 'Fetched order',
          placeholder: 'From a slow server',
          width,
          options: asked === answered ? fetchOrders(answered, fetched) : [],
          filter: false,
          loading: asked !== answered,
          value: fetched,
          onInput: (text) => ({ asked: text }),
          onChange: (next) => ({ fetched: next }),
        }),
      ]),
      section('Any text', [
        combobox({
          id: 'combobox.tag',
          label: 'Tag',
          placeholder: 'Add a tag',
          freeText: true,
          width,
          options: LABELS,
          value: tag,
          onChange: (next) => ({ tag: next }),
        }),
      ]),
      section('States', [
        combobox({ ...fixed, id: 'combobox.invalid', label: 'Invalid', invalid: true, value: 'bug' }),
        combobox({ ...fixed, id: 'combobox.read-only', label: 'Read-only', readOnly: true, value: 'feature' }),
        combobox({ ...fixed, id: 'combobox.disabled', label: 'Disabled', disabled: true, value: 'design' }),
      ]),
    ]),
});
