import { FONTS, text, textArea, TextDocument, textField } from 'casement';
import { definePage, section, sections } from '../page.ts';

export const textPage = definePage({
  id: 'text',
  title: 'Text',
  summary: 'Labels that wrap, end in an ellipsis, mix styles and hold links.',
  initial: { followed: 0 },
  view: ({ followed }) =>
    sections([
      section(
        'Type scale',
        Object.entries(FONTS).map(([name, font]) => text({ font }, name)),
        { stacked: true },
      ),
      section(
        'Spans',
        [
          text({}, [
            'A span can be ',
            { text: 'bold', weight: 650 },
            ', ',
            { text: 'coloured', color: 'danger' },
            ' or ',
            { text: 'struck through', strikethrough: true },
            ', or it can be ',
            { id: 'text.link', text: 'a link', onPress: { followed: followed + 1 } },
            `, which has been followed ${followed} times.`,
          ]),
          text(
            { lines: 1, width: 280, color: 'muted' },
            'With a limit on its lines, a text that is too long ends in an ellipsis.',
          ),
        ],
        { stacked: true },
      ),
    ]),
});

const fixed = { width: 240, onChange: () => ({}) };

export const textFieldPage = definePage({
  id: 'text-field',
  title: 'Text field',
  summary: 'One line or many, with input methods, undo and every platform’s keys.',
  initial: { name: '', query: 'invoice', secret: 'correct horse', note: TextDocument.from('') },
  view: ({ name, query, secret, note }) =>
    sections([
      section('Kinds', [
        textField({
          id: 'field.name',
          label: 'Name',
          placeholder: 'Name',
          width: 240,
          value: name,
          onChange: (next) => ({ name: next }),
        }),
        textField({
          id: 'field.search',
          label: 'Search',
          search: true,
          width: 240,
          value: query,
          onChange: (next) => ({ query: next }),
        }),
        textField({
          id: 'field.password',
          label: 'Password',
          password: true,
          width: 240,
          value: secret,
          onChange: (next) => ({ secret: next }),
        }),
      ]),
      section('States', [
        textField({ ...fixed, label: 'Invalid', invalid: true, value: 'Invalid' }),
        textField({ ...fixed, label: 'Read-only', readOnly: true, value: 'Read-only' }),
        textField({ ...fixed, label: 'Disabled', disabled: true, value: 'Disabled' }),
      ]),
      section('Text area', [
        textArea({
          id: 'field.note',
          label: 'Note',
          placeholder: 'Write a note',
          width: '100%',
          maxWidth: 492,
          value: note,
          onChange: (change) => ({ note: note.apply(change) }),
        }),
      ]),
    ]),
});
