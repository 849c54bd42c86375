import { dateField, numberField, text } from 'casement';
import { definePage, section, sections } from '../../page.ts';

const width = 180;
const fixed = { width, onChange: () => ({}) };

export const numberFieldPage = definePage<Record<'seats' | 'price' | 'port', number | undefined>>({
  id: 'number-field',
  title: 'Number field',
  summary: 'A number in the window’s language, with limits and steps.',
  initial: { seats: 1, price: 1249.5, port: undefined },
  view: ({ seats, price, port }) =>
    sections([
      section('From 1 to 12, with two decimals, and without buttons', [
        numberField({
          id: 'number.seats',
          label: 'Seats',
          width,
          min: 1,
          max: 12,
          decimals: 0,
          value: seats,
          onChange: (next) => ({ seats: next }),
        }),
        numberField({
          id: 'number.price',
          label: 'Price',
          width,
          min: 0,
          step: 0.1,
          decimals: 2,
          value: price,
          onChange: (next) => ({ price: next }),
        }),
        numberField({
          id: 'number.port',
          label: 'Port',
          placeholder: 'Port',
          width,
          min: 1,
          max: 65_535,
          decimals: 0,
          grouping: false,
          steppers: false,
          value: port,
          onChange: (next) => ({ port: next }),
        }),
      ]),
      section('States', [
        numberField({ ...fixed, label: 'Invalid', invalid: true, value: -3 }),
        numberField({ ...fixed, label: 'Read-only', readOnly: true, value: 42 }),
        numberField({ ...fixed, label: 'Disabled', disabled: true, value: 7 }),
      ]),
    ]),
});

export const dateFieldPage = definePage<Record<'due' | 'arrival', string | undefined>>({
  id: 'date-field',
  title: 'Date field',
  summary: 'A date to type, or to pick from a calendar.',
  initial: { due: '2026-03-18', arrival: undefined },
  view: ({ due, arrival }) =>
    sections([
      section('From 5 March 2026, and with weeks that start on Monday', [
        dateField({
          id: 'date.due',
          label: 'Due',
          width,
          min: '2026-03-05',
          value: due,
          onChange: (next) => ({ due: next }),
        }),
        dateField({
          id: 'date.arrival',
          label: 'Arrival',
          width,
          firstDay: 'monday',
          value: arrival,
          onChange: (next) => ({ arrival: next }),
        }),
        text({ id: 'date.values', color: 'muted' }, `${due ?? 'none'}, ${arrival ?? 'none'}`),
      ]),
      section('States', [
        dateField({ ...fixed, id: 'date.invalid', label: 'Invalid', invalid: true, value: '1999-12-31' }),
        dateField({ ...fixed, id: 'date.read-only', label: 'Read-only', readOnly: true, value: '2024-02-29' }),
        dateField({ ...fixed, id: 'date.disabled', label: 'Disabled', disabled: true, value: '2025-07-01' }),
      ]),
    ]),
});
