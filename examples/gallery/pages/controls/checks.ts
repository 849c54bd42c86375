import { checkbox, column, radioGroup, segmented, toggle } from 'casement';
import { Columns3, LayoutGrid, List } from 'lucide';
import { definePage, section, sections } from '../../page.ts';

const fixed = { onChange: () => ({}) };

const TOPICS = ['Mentions', 'Replies', 'Releases'];

export const checkboxPage = definePage({
  id: 'checkbox',
  title: 'Checkbox',
  summary: 'On, off, or mixed for a set of which only some are on.',
  initial: { topics: ['Mentions'] as readonly string[], sendsReports: true },
  view: ({ topics, sendsReports }) =>
    sections([
      section('A set', [
        column({ gap: 'xs' }, [
          checkbox({
            id: 'checkbox.all',
            label: 'All notifications',
            value: topics.length === TOPICS.length || (topics.length > 0 && 'mixed'),
            onChange: (on) => ({ topics: on ? TOPICS : [] }),
          }),
          column(
            { gap: 'xs', paddingLeft: 'xl' },
            TOPICS.map((label) =>
              checkbox({
                label,
                value: topics.includes(label),
                onChange: (on) => ({ topics: on ? [...topics, label] : topics.filter((each) => each !== label) }),
              }),
            ),
          ),
        ]),
      ]),
      section('With a description', [
        checkbox({
          label: 'Send crash reports',
          description: 'They hold no part of your documents.',
          value: sendsReports,
          onChange: (on) => ({ sendsReports: on }),
        }),
      ]),
      section('States', [
        checkbox({ ...fixed, label: 'Invalid', invalid: true, required: true, value: false }),
        checkbox({ ...fixed, label: 'Disabled', disabled: true, value: false }),
        checkbox({ ...fixed, label: 'Disabled and on', disabled: true, value: true }),
        checkbox({ ...fixed, label: 'With its label hidden', hideLabel: true, value: true }),
      ]),
    ]),
});

export const switchPage = definePage({
  id: 'switch',
  title: 'Switch',
  summary: 'A setting that takes effect at once.',
  initial: { syncs: true, isCompact: false },
  view: ({ syncs, isCompact }) =>
    column({ maxWidth: 360 }, [
      sections([
        section(
          'Settings',
          [
            toggle({
              label: 'Sync',
              description: 'Keep projects the same on all your devices.',
              value: syncs,
              onChange: (on) => ({ syncs: on }),
            }),
            toggle({ label: 'Compact rows', value: isCompact, onChange: (on) => ({ isCompact: on }) }),
          ],
          { stacked: true },
        ),
        section(
          'States',
          [
            toggle({ ...fixed, label: 'Invalid', invalid: true, value: false }),
            toggle({ ...fixed, label: 'Disabled', disabled: true, value: false }),
            toggle({ ...fixed, label: 'Disabled and on', disabled: true, value: true }),
          ],
          { stacked: true },
        ),
      ]),
    ]),
});

const PLANS = [
  { value: 'free', label: 'Free', description: 'Three projects, for one person.' },
  { value: 'team', label: 'Team', description: 'Any number of projects, shared.' },
  { value: 'company', label: 'Company', description: 'Not offered in your region.', disabled: true },
];

const SIZES = [
  { value: 'small', label: 'Small' },
  { value: 'medium', label: 'Medium' },
  { value: 'large', label: 'Large' },
];

export const radioPage = definePage({
  id: 'radio-group',
  title: 'Radio group',
  summary: 'One of a few choices. The arrow keys choose.',
  initial: { plan: 'team', size: '' },
  view: ({ plan, size }) =>
    sections([
      section('With descriptions', [
        radioGroup({ id: 'plan', label: 'Plan', options: PLANS, value: plan, onChange: (next) => ({ plan: next }) }),
      ]),
      section('In a row, and invalid until one is chosen', [
        radioGroup({
          id: 'size',
          label: 'Size',
          orientation: 'horizontal',
          required: true,
          invalid: size === '',
          options: SIZES,
          value: size,
          onChange: (next) => ({ size: next }),
        }),
      ]),
      section('Disabled', [
        radioGroup({
          ...fixed,
          label: 'Fixed',
          orientation: 'horizontal',
          disabled: true,
          options: SIZES,
          value: 'small',
        }),
      ]),
    ]),
});

const LAYOUTS = [
  { value: 'list', label: 'List', icon: List },
  { value: 'grid', label: 'Grid', icon: LayoutGrid },
  { value: 'board', label: 'Board', icon: Columns3, disabled: true },
];

export const segmentedPage = definePage({
  id: 'segmented',
  title: 'Segmented control',
  summary: 'A radio group in one row.',
  initial: { size: 'medium', layout: 'list' },
  view: ({ size, layout }) =>
    sections([
      section('Labels', [
        segmented({ label: 'Size', options: SIZES, value: size, onChange: (next) => ({ size: next }) }),
      ]),
      section('With icons, and one choice disabled', [
        segmented({ label: 'Layout', options: LAYOUTS, value: layout, onChange: (next) => ({ layout: next }) }),
      ]),
      section('States', [
        segmented({ ...fixed, label: 'Invalid', invalid: true, options: SIZES, value: undefined }),
        segmented({ ...fixed, label: 'Disabled', disabled: true, options: SIZES, value: 'small' }),
      ]),
    ]),
});
