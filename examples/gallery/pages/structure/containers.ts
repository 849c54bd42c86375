import { accordion, button, card, column, divider, FONTS, row, tabs, text } from 'casement';
import { Activity, Bell, FileText, LayoutDashboard, Lock, Palette, Plus, Settings } from 'lucide';
import { definePage, section, sections } from '../../page.ts';

const note = (words: string) => text({ color: 'muted' }, words);

export const cardPage = definePage({
  id: 'card',
  title: 'Card and divider',
  summary: 'A box for things that belong together, and a line between those that do not.',
  initial: { isArchived: false },
  view: ({ isArchived }) =>
    sections([
      section(
        'Cards',
        [
          row({ gap: 'm' }, [
            card(
              {
                grow: 3,
                title: 'Quarterly report',
                description: isArchived ? 'Archived' : 'Edited yesterday',
                actions: [button({ label: 'Settings', icon: Settings, iconOnly: true, variant: 'ghost', onPress: {} })],
                footer: [
                  button({ label: isArchived ? 'Restore' : 'Archive', onPress: { isArchived: !isArchived } }),
                  button({ label: 'Share', variant: 'primary', onPress: {} }),
                ],
              },
              [text({}, 'Revenue grew in every region, led by subscriptions.')],
            ),
            card({ grow: 2, content: { gap: 'xs', justify: 'center' } }, [
              note('Active users'),
              text({ font: FONTS.title }, '12,480'),
              text({ font: FONTS.caption, color: 'success' }, 'Up 8% on last month'),
            ]),
          ]),
        ],
        { stacked: true },
      ),
      section(
        'Dividers',
        [
          column({ gap: 'l' }, [
            divider(),
            row({ gap: 'm' }, [
              text({}, 'Blog'),
              divider({ orientation: 'vertical' }),
              text({}, 'Docs'),
              divider({ orientation: 'vertical' }),
              text({}, 'Source'),
            ]),
            divider({ label: 'Earlier this week' }),
          ]),
        ],
        { stacked: true },
      ),
    ]),
});

const FILES = ['index', 'app', 'router', 'settings', 'theme', 'window', 'worker', 'storage', 'menus'];

interface Opened {
  readonly view: 'overview' | 'activity' | 'billing' | 'settings';
  readonly open: readonly string[];
  readonly file: string | undefined;
  readonly made: number;
}

export const tabsPage = definePage<Opened>({
  id: 'tabs',
  title: 'Tabs',
  summary: 'One panel at a time. Tabs can be closed, and scroll when there are too many.',
  initial: {
    view: 'overview',
    open: FILES,
    file: 'app',
    made: 0,
  },
  states: { scrolled: { file: 'worker', view: 'activity' } },
  view: ({ view, open, file, made }) =>
    sections([
      section(
        'With icons and counts',
        [
          tabs(
            {
              id: 'project',
              label: 'Project',
              tabs: [
                { value: 'overview', label: 'Overview', icon: LayoutDashboard },
                { value: 'activity', label: 'Activity', icon: Activity, count: 12 },
                { value: 'billing', label: 'Billing', icon: Lock, disabled: true },
                { value: 'settings', label: 'Settings', icon: Settings },
              ],
              value: view,
              onChange: (next) => ({ view: next }),
            },
            [note(`This is the project’s ${view}. The arrow keys go to the other tabs.`)],
          ),
        ],
        { stacked: true },
      ),
      section(
        'Closable and overflowing',
        [
          tabs(
            {
              id: 'files',
              label: 'Open files',
              tabs: open.map((name) => ({ value: name, label: `${name}.ts`, icon: FileText })),
              value: file,
              onChange: (next) => ({ file: next }),
              onClose(closed) {
                const left = open.filter((name) => name !== closed);
                return { open: left, file: closed === file ? (left[open.indexOf(closed)] ?? left.at(-1)) : file };
              },
            },
            [note(`The text of ${file}.ts. Delete closes the tab that has the focus.`)],
          ),
          button({
            id: 'new-file',
            label: 'New file',
            icon: Plus,
            alignSelf: 'start',
            onPress: { made: made + 1, open: [...open, `untitled${made + 1}`], file: `untitled${made + 1}` },
          }),
        ],
        { stacked: true },
      ),
    ]),
});

interface Expanded {
  readonly question: readonly ('offline' | 'export')[];
  readonly settings: readonly ('appearance' | 'alerts' | 'security')[];
}

export const accordionPage = definePage<Expanded>({
  id: 'accordion',
  title: 'Accordion',
  summary: 'Headings that open their sections, one at a time or several.',
  initial: {
    question: ['offline'],
    settings: ['appearance'],
  },
  view: ({ question, settings }) =>
    sections([
      section(
        'One at a time',
        [
          accordion({
            id: 'questions',
            sections: [
              {
                value: 'offline',
                label: 'Does it work offline?',
                content: note('Yes. Changes are kept and sent when you are back.'),
              },
              { value: 'export', label: 'Can I export my data?', content: note('At any time, as CSV or JSON.') },
            ],
            value: question,
            onChange: (next) => ({ question: next }),
          }),
        ],
        { stacked: true },
      ),
      section(
        'Several, with icons',
        [
          accordion({
            id: 'preferences',
            multiple: true,
            sections: [
              {
                value: 'appearance',
                label: 'Appearance',
                icon: Palette,
                content: note('The theme follows the system.'),
              },
              { value: 'alerts', label: 'Notifications', icon: Bell, content: note('Only mentions make a sound.') },
              {
                value: 'security',
                label: 'Security',
                icon: Lock,
                disabled: true,
                content: note('Set by your organisation.'),
              },
            ],
            value: settings,
            onChange: (next) => ({ settings: next }),
          }),
        ],
        { stacked: true },
      ),
    ]),
});
