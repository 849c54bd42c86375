// Nothing runs this file. It fails to compile if a wrong message or value stops being an error.
import { accordion, button, card, gridLayout, routerStack, sidebar, splitPanes, tabs, type View } from 'casement';

const wrong = button({ label: 'Wrong', onPress: 'wrong' });
const right = (): 'right' => 'right';
const named = { id: 'sample', label: 'Sample' };
const one = { value: 'one', label: 'One' } as const;

export const refused: readonly View<'right'>[] = [
  // @ts-expect-error -- a footer's message
  card({ footer: [wrong] }, []),
  // @ts-expect-error -- the message for closing
  tabs({ ...named, tabs: [one], value: 'one', onChange: right, onClose: () => 'wrong' }, []),
  // @ts-expect-error -- a value that no tab has
  tabs({ ...named, tabs: [one], value: 'two', onChange: right }, []),
  // @ts-expect-error -- a section's message
  accordion({ id: 'sample', sections: [{ ...one, content: wrong }], value: [], onChange: right }),
  // @ts-expect-error -- a value that no link has
  sidebar({ ...named, groups: [{ links: [one] }], value: 'two', onChange: right }),
  // @ts-expect-error -- a pane's message
  splitPanes({ ...named, value: 100, onChange: right }, [null, wrong]),
  // @ts-expect-error -- a screen's message
  routerStack({ id: 'sample', onBack: 'right' }, [{ key: 'one', title: 'One', content: wrong }]),
  // @ts-expect-error -- a track that is none of the three kinds
  gridLayout({ columns: ['50%'] }, []),
];
