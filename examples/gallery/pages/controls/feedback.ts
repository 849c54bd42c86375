import {
  badge,
  banner,
  button,
  type Child,
  column,
  emptyState,
  errorState,
  FONTS,
  loadingState,
  progress,
  type ProgressProps,
  row,
  segmented,
  spinner,
  text,
  type View,
} from 'casement';
import { Check, Clock, FolderOpen, Plus, TriangleAlert } from 'lucide';
import { definePage, type Patch, section, sections } from '../../page.ts';

function labelled(props: ProgressProps): View {
  return column({ gap: 6, maxWidth: 400 }, [
    row({ justify: 'between' }, [
      text({ font: FONTS.label }, props.label),
      text({ color: 'muted' }, props.valueText ?? ''),
    ]),
    progress(props),
  ]);
}

export const progressPage = definePage({
  id: 'progress',
  title: 'Progress',
  summary: 'A bar for work that can be measured, and a band or a spinner for work that cannot.',
  initial: {},
  view: () =>
    sections([
      section(
        'Bars',
        [
          labelled({ label: 'Uploading', value: 3 / 8, valueText: '3 of 8 files' }),
          labelled({ label: 'Exported', value: 1, valueText: 'Done', tone: 'success' }),
          labelled({ label: 'Backing up', value: 0.7, valueText: 'Stopped at 70%', tone: 'danger' }),
        ],
        { stacked: true },
      ),
      section('Of unknown length', [labelled({ label: 'Connecting' })], { stacked: true }),
      section('Spinners', [spinner(), spinner({ size: 24 }), spinner({ size: 32, color: 'accentText' })]),
    ]),
});

export const badgePage = definePage({
  id: 'badge',
  title: 'Badge',
  summary: 'A status or a count, beside what it is about.',
  initial: {},
  view: () =>
    sections([
      section('Tones', [
        badge({}, 'Draft'),
        badge({ tone: 'info' }, 'In review'),
        badge({ tone: 'success' }, 'Paid'),
        badge({ tone: 'warning' }, 'Due soon'),
        badge({ tone: 'danger' }, 'Overdue'),
      ]),
      section('With icons', [
        badge({ icon: Clock }, 'Queued'),
        badge({ tone: 'success', icon: Check }, 'Passed'),
        badge({ tone: 'danger', icon: TriangleAlert }, 'Failed'),
      ]),
      section('Counts', [badge({ label: '3 drafts' }, '3'), badge({ tone: 'info', label: 'Over 99 unread' }, '99+')]),
    ]),
});

export const bannerPage = definePage({
  id: 'banner',
  title: 'Banner',
  summary: 'A message that stays in the page, and is announced when it appears.',
  initial: { isShown: true },
  view: ({ isShown }) =>
    sections([
      section(
        'Tones',
        [
          banner({ message: 'This project is read-only while it is being exported.' }),
          banner({ tone: 'success', message: 'All 1,204 rows were imported.' }),
          banner({ tone: 'warning', message: 'The disk is nearly full.' }),
          banner({ tone: 'danger', title: 'The file was not saved', message: 'Another program has locked it.' }),
        ],
        { stacked: true },
      ),
      section(
        'With buttons',
        [
          isShown
            ? banner(
                {
                  id: 'banner.update',
                  title: 'An update is ready',
                  message:
                    'It will be installed the next time that the app starts, and your windows will come back as they are.',
                  onDismiss: { isShown: false },
                },
                [button({ label: 'Restart', size: 'small', onPress: { isShown: false } })],
              )
            : button({ label: 'Show it again', alignSelf: 'start', autofocus: true, onPress: { isShown: true } }),
        ],
        { stacked: true },
      ),
    ]),
});

const STATES: Readonly<Record<string, Child<Patch<{ state: string }>>>> = {
  empty: emptyState(
    { icon: FolderOpen, title: 'No projects yet', description: 'Make your first one, or import one from a file.' },
    [
      button({ label: 'New project', icon: Plus, variant: 'primary', onPress: { state: 'loading' } }),
      button({ label: 'Import', onPress: { state: 'error' } }),
    ],
  ),
  loading: loadingState({ label: 'Loading projects…' }),
  error: errorState({
    description: 'The server did not answer. Check your connection.',
    onRetry: { state: 'loading' },
  }),
};

export const statesPage = definePage({
  id: 'states',
  title: 'Empty, loading and error',
  summary: 'What stands in for content that is not there.',
  initial: { state: 'empty' },
  states: { loading: { state: 'loading' }, error: { state: 'error' } },
  view: ({ state }) =>
    column({ gap: 'l' }, [
      segmented({
        label: 'State',
        alignSelf: 'start',
        options: [
          { value: 'empty', label: 'Empty' },
          { value: 'loading', label: 'Loading' },
          { value: 'error', label: 'Error' },
        ],
        value: state,
        onChange: (next) => ({ state: next }),
      }),
      column({ height: 280, justify: 'center', border: 'border', radius: 'panel' }, [STATES[state]]),
    ]),
});
