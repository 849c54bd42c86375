import { breadcrumb, button, column, icon, pressable, routerStack, row, scroll, sidebar, text } from 'casement';
import { Archive, ChevronRight, FilePen, Folder, House, Inbox, Send, Share2, Trash2 } from 'lucide';
import { definePage, frame, section, sections } from '../../page.ts';

const MAILBOXES = [
  {
    links: [
      { value: 'inbox', label: 'Inbox', icon: Inbox, count: 24 },
      { value: 'drafts', label: 'Drafts', icon: FilePen, count: 3 },
      { value: 'sent', label: 'Sent', icon: Send },
      { value: 'trash', label: 'Trash', icon: Trash2, disabled: true },
    ],
  },
  {
    title: 'Folders',
    links: [
      { value: 'receipts', label: 'Receipts', icon: Folder, count: '99+' },
      { value: 'travel', label: 'Travel plans for the summer of next year', icon: Folder },
      { value: 'archive', label: 'Archive', icon: Archive },
    ],
  },
];

export const sidebarPage = definePage({
  id: 'sidebar',
  title: 'Sidebar',
  summary: 'A navigation of links in groups, with icons and counts.',
  initial: { mailbox: 'inbox' },
  view: ({ mailbox }) =>
    sections([
      section(
        'Groups, a current link and a disabled one',
        [
          frame(
            { height: 340 },
            row({ grow: 1 }, [
              sidebar({
                id: 'mail',
                label: 'Mailboxes',
                groups: MAILBOXES,
                value: mailbox,
                onChange: (next) => ({ mailbox: next }),
              }),
              column({ grow: 1, align: 'center', justify: 'center' }, [
                text({ color: 'muted' }, `The messages in ${mailbox}`),
              ]),
            ]),
          ),
        ],
        { stacked: true },
      ),
    ]),
});

const PATH = ['Home', 'Projects', 'Casement', 'Design', 'Widgets', 'Structure', 'Breadcrumb'].map((label, index) => ({
  value: label.toLowerCase(),
  label,
  icon: index === 0 ? House : undefined,
}));

const depthOf = (value: string): number => PATH.findIndex((crumb) => crumb.value === value) + 1;

export const breadcrumbPage = definePage({
  id: 'breadcrumb',
  title: 'Breadcrumb',
  summary: 'The path to the current place. A long one folds its middle.',
  initial: { short: 3, long: PATH.length },
  view: ({ short, long }) =>
    sections([
      section('Short', [
        breadcrumb({
          id: 'short',
          label: 'Short path',
          items: PATH.slice(0, short),
          onNavigate: (to) => ({ short: depthOf(to) }),
        }),
      ]),
      section('Folded', [
        breadcrumb({
          id: 'long',
          label: 'Long path',
          items: PATH.slice(0, long),
          maxItems: 3,
          onNavigate: (to) => ({ long: depthOf(to) }),
        }),
      ]),
      section('Narrow', [
        breadcrumb({ id: 'narrow', label: 'Narrow path', width: 280, items: PATH.slice(1, 5), onNavigate: () => ({}) }),
      ]),
      button({ label: 'Reset', alignSelf: 'start', onPress: { short: 3, long: PATH.length } }),
    ]),
});

const CITIES = 'Accra Berlin Cairo Dublin Helsinki Kyoto Lima Lisbon Montreal Nairobi Oslo Quito Seoul Vienna'.split(
  ' ',
);

export const routerStackPage = definePage<{ path: readonly string[] }>({
  id: 'router-stack',
  title: 'Router stack',
  summary: 'Screens on top of each other. Going back finds the scroll and the focus as they were.',
  initial: { path: [] },
  states: { pushed: { path: ['Lisbon'] } },
  view({ path }) {
    const entry = (name: string) =>
      pressable(
        {
          id: `go.${name.toLowerCase()}`,
          label: name,
          onPress: { path: [...path, name] },
          height: 36,
          paddingX: 's',
          radius: 'control',
          ringOffset: 0,
        },
        [text({ grow: 1 }, name), icon({ color: 'muted' }, ChevronRight)],
      );
    const detail = (name: string, depth: number) => ({
      key: name.toLowerCase(),
      title: name,
      actions: [button({ label: 'Share', icon: Share2, iconOnly: true, variant: 'ghost', onPress: {} })],
      content: column({ padding: 's' }, [
        column({ padding: 's' }, [text({ color: 'muted' }, 'Go back with the button, Alt+Left or Cmd+[.')]),
        depth === 0 && entry('Weather'),
      ]),
    });
    return sections([
      section(
        'A list and its details',
        [
          frame(
            { height: 340 },
            routerStack({ id: 'trip', level: 3, onBack: { path: path.slice(0, -1) } }, [
              {
                key: 'cities',
                title: 'Cities',
                content: scroll({ id: 'cities', grow: 1, content: { padding: 's' } }, CITIES.map(entry)),
              },
              ...path.map(detail),
            ]),
          ),
        ],
        { stacked: true },
      ),
    ]);
  },
});
