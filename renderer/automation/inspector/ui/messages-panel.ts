import { Ban, Braces, MessagesSquare } from 'lucide';
import type { View } from '../../../view/view.ts';
import { button } from '../../../widgets/button.ts';
import { KIND, type Line, lineOf, list } from './list.ts';
import { type LogEntry, logOf, type Model, type Msg, set } from './model.ts';
import { paneHeader, placeholder, source, split } from './parts.ts';

const TIME = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 3,
});
const MAX_SUMMARY_LENGTH = 200;

export function messagesPanel(model: Model): View<Msg> {
  const log = logOf(model);
  const chosen = log.find(({ key }) => key === model.chosen.messages);
  const clear = { id: 'inspector.clear', label: 'Clear', icon: Ban, variant: 'ghost', height: 28 } as const;
  return split(
    'messages',
    [
      paneHeader('Messages, newest first', [log.length > 0 && button({ ...clear, onPress: { type: 'clear-log' } })]),
      log.length === 0
        ? placeholder(
            MessagesSquare,
            'No messages yet',
            'Use the app, and each message that its update gets appears here.',
          )
        : list('inspector.messages', 'Messages', log.map(itemOf), chosen?.key, (key) =>
            set({ chosen: { ...model.chosen, messages: key } }),
          ),
    ],
    [
      paneHeader('Message'),
      chosen
        ? source('inspector.message', 'Content', chosen.text)
        : placeholder(Braces, 'No message selected', 'Choose one to see its content.'),
    ],
  );
}

function itemOf({ key, time, title, text }: LogEntry): Line {
  const line = text.slice(0, MAX_SUMMARY_LENGTH).replaceAll(/\n */g, ' ');
  // The title has said what the type is.
  const summary = line.replace(`{ type: '${title}' }`, '').replace(`{ type: '${title}',`, '{');
  return lineOf(key, [
    { text: TIME.format(time), color: 'muted', tabular: true },
    { text: title, ...KIND },
    { text: summary },
  ]);
}
