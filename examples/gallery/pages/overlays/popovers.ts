import { button, FONTS, popover, text, textField, toggle, tooltip } from 'casement';
import { Bold, Info, Italic, SlidersHorizontal } from 'lucide';
import { definePage, section, sections } from '../../page.ts';

interface Model {
  readonly open: 'filter' | 'about' | undefined;
  readonly owner: string;
  readonly isArchived: boolean;
}

export const popoverPage = definePage<Model>({
  id: 'popover',
  title: 'Popover and tooltip',
  summary: 'Both float beside what they belong to, and stay within the window.',
  initial: { open: undefined, owner: '', isArchived: false },
  view({ open, owner, isArchived }) {
    const panel = (id: 'filter' | 'about') => ({
      id: `${id}.panel`,
      isOpen: open === id,
      onDismiss: { open: undefined },
    });
    const trigger = (id: 'filter' | 'about') => ({ id, onPress: { open: open === id ? undefined : id } });
    return sections([
      section('Popover', [
        popover(
          { ...panel('filter'), label: 'Filter' },
          button({ ...trigger('filter'), label: 'Filter', icon: SlidersHorizontal }),
          [
            text({ font: FONTS.label }, 'Show only'),
            textField({
              id: 'owner',
              label: 'Owner',
              placeholder: 'Owner',
              value: owner,
              onChange: (next) => ({ owner: next }),
            }),
            toggle({ id: 'archived', label: 'Archived', value: isArchived, onChange: (on) => ({ isArchived: on }) }),
          ],
        ),
        popover(
          { ...panel('about'), label: 'About filters', textOnly: true, placement: { side: 'end', align: 'center' } },
          button({ ...trigger('about'), label: 'About filters', icon: Info, iconOnly: true, variant: 'ghost' }),
          [text({}, 'A filter changes only what you see. Other members keep their own.')],
        ),
      ]),
      section('Tooltip', [
        tooltip(
          { id: 'tip', text: 'Bold', shortcut: 'Mod+B' },
          button({ id: 'bold', label: 'Bold', icon: Bold, iconOnly: true, onPress: {} }),
        ),
        tooltip(
          { text: 'Italic', shortcut: 'Mod+I' },
          button({ label: 'Italic', icon: Italic, iconOnly: true, onPress: {} }),
        ),
        tooltip(
          {
            text: 'Sends a copy to every member, and to anyone who has asked to follow the project.',
            placement: { side: 'bottom' },
          },
          button({ id: 'share', label: 'Share', onPress: {} }),
        ),
        tooltip({ text: 'Only an owner can publish' }, button({ label: 'Publish', disabled: true, onPress: {} })),
      ]),
    ]);
  },
  states: { filter: { open: 'filter' }, about: { open: 'about' } },
});
