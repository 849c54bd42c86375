import { text } from 'casement';
import { definePage, section, sections } from '../../page.ts';
import { rating } from './rating.ts';

export const customWidgetPage = definePage({
  id: 'custom-widget',
  title: 'Custom widget',
  summary: 'A rating that the gallery defines for itself, with what any app can import.',
  initial: { stars: 3 },
  view: ({ stars }) =>
    sections([
      section('Rating', [
        rating({ id: 'rating.stars', label: 'Your rating', value: stars, onChange: (value) => ({ stars: value }) }),
        text({ color: 'muted' }, `${stars} of 5`),
      ]),
      section('Disabled', [rating({ label: 'Average rating', value: 4, disabled: true, onChange: () => ({}) })]),
    ]),
});
