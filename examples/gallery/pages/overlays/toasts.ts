import { button, text, type Toast, toasts } from 'casement';
import { definePage, type Patch, section, sections } from '../../page.ts';

interface Model {
  readonly items: readonly Toast<Patch<Model>>[];
  readonly count: number;
  readonly undone: boolean;
}

const SAMPLES = {
  Plain: { title: 'Link copied' },
  Info: { title: 'A new version is ready', tone: 'info' },
  Warning: { title: 'The disk is almost full', tone: 'warning' },
  Success: { title: 'Project saved', description: 'All 214 issues are up to date.', tone: 'success' },
  Danger: {
    title: 'Could not sync',
    description: 'The server did not answer. This one stays.',
    tone: 'danger',
    timeout: Infinity,
  },
  Action: { title: 'Issue archived', action: { label: 'Undo', onPress: { undone: true } } },
} as const;

export const toastPage = definePage<Model>({
  id: 'toast',
  title: 'Toast',
  summary: 'Toasts wait while the pointer or the focus is on them. F8 goes there and back.',
  initial: { items: [], count: 0, undone: false },
  view: ({ items, count, undone }) =>
    sections([
      section(
        'Show one',
        Object.entries(SAMPLES).map(([label, sample]) =>
          button({
            id: `show.${label}`,
            label,
            onPress: { items: [...items, { ...sample, key: `${count}` }], count: count + 1, undone: false },
          }),
        ),
      ),
      text({ role: 'status', color: 'muted' }, undone ? 'The issue is back.' : ''),
      toasts({ id: 'toasts', items, onDismiss: (key) => ({ items: items.filter((toast) => toast.key !== key) }) }),
    ]),
  states: {
    shown: {
      items: Object.entries(SAMPLES)
        .slice(3)
        .map(([key, sample]) => ({ ...sample, key })),
    },
  },
});
