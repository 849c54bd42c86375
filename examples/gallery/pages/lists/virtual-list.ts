import { button, column, FONTS, row, type ScrollToItem, text, type View, virtualList } from 'casement';
import { definePage } from '../../page.ts';
import { framed } from './frame.ts';

const PEOPLE = ['Ada', 'Grace', 'Edsger', 'Barbara', 'Alan'];
const LINES = [
  'The build is green again.',
  'I moved the import into a worker, so the window no longer waits for it.',
  'Thanks!',
  'Could someone read the release notes before noon? The part about upgrades is new, and I am not sure that it is clear.',
  'On it.',
  'Two small notes, both about wording.',
  'Merged.',
];

const lineOf = (number: number): string => LINES[number % LINES.length] ?? '';
const titleOf = (number: number): string => `Note ${(number + 1).toLocaleString('en')}`;
const numberOf = (number: number): number => number;
const noteText = (number: number): string => `${titleOf(number)} ${lineOf(number)}`;

/** The items are their own numbers, so a million take no memory. */
const NOTES = { length: 1_000_000, at: numberOf };

function note(number: number): View {
  return column({ paddingX: 'm', paddingY: 's', gap: 2, borderBottom: 'rule' }, [
    text({ font: FONTS.label }, titleOf(number)),
    text({ color: 'muted' }, lineOf(number)),
  ]);
}

function message(number: number): View {
  const isOwn = number % 3 === 2;
  return column({ paddingX: 'm', paddingY: 6, gap: 2, align: isOwn ? 'end' : 'start' }, [
    !isOwn && text({ font: FONTS.caption, color: 'muted' }, PEOPLE[number % PEOPLE.length] ?? ''),
    column({ maxWidth: 220, paddingX: 10, paddingY: 6, radius: 'panel', background: isOwn ? 'accentSoft' : 'hover' }, [
      text({}, lineOf(number)),
    ]),
  ]);
}

interface Model {
  readonly wish?: ScrollToItem<number>;
  readonly messages: readonly number[];
}

export const virtualListPage = definePage<Model>({
  id: 'virtual-list',
  title: 'Virtual list',
  summary: 'Any views, of any height. Only those near the viewport are built.',
  initial: { messages: Array.from({ length: 41 }, (_, number) => number) },
  states: { far: { wish: { key: 499_999, align: 'start' } } },
  view: ({ wish, messages }) =>
    column({ gap: 'm' }, [
      row({ gap: 'l' }, [
        framed(
          'A million notes',
          340,
          virtualList({
            id: 'notes',
            label: 'Notes',
            grow: 1,
            items: NOTES,
            itemKey: numberOf,
            itemText: noteText,
            renderItem: note,
            scrollTo: wish,
          }),
        ),
        framed(
          'A chat that sticks to its end',
          340,
          virtualList({
            id: 'chat',
            label: 'Chat',
            grow: 1,
            items: messages,
            itemKey: numberOf,
            itemText: lineOf,
            renderItem: message,
            stickToEnd: true,
          }),
        ),
      ]),
      row({ justify: 'between' }, [
        button({
          id: 'go',
          label: 'Go to note 500,000',
          onPress: { wish: { key: 499_999, align: 'start', request: (wish?.request ?? 0) + 1 } },
        }),
        button({ id: 'send', label: 'Add a message', onPress: { messages: [...messages, messages.length] } }),
      ]),
    ]),
});
