import { button, iconButton, link, text } from 'casement';
import { ArrowRight, Bold, ChevronDown, ExternalLink, Italic, Pencil, Pin, Plus, RotateCw, Trash } from 'lucide';
import { definePage, section, sections } from '../../page.ts';

const VARIANTS = [
  { variant: 'primary', label: 'Primary' },
  { variant: 'secondary', label: 'Secondary' },
  { variant: 'ghost', label: 'Ghost' },
  { variant: 'danger', label: 'Danger' },
] as const;

const inert = { onPress: {} };

export const buttonPage = definePage({
  id: 'button',
  title: 'Button',
  summary: 'Four variants in two sizes, with icons, and busy, toggled or disabled.',
  initial: { isBusy: true, isPinned: true, isBold: true, isItalic: false },
  view: ({ isBusy, isPinned, isBold, isItalic }) =>
    sections([
      section(
        'Variants',
        VARIANTS.map((each) => button({ ...inert, ...each })),
      ),
      section('Small', [
        ...VARIANTS.map((each) => button({ ...inert, ...each, size: 'small' })),
        button({ ...inert, label: 'Add', icon: Plus, size: 'small' }),
      ]),
      section('With icons', [
        button({ ...inert, label: 'New project', icon: Plus, variant: 'primary' }),
        button({ ...inert, label: 'Continue', trailingIcon: ArrowRight }),
        button({ ...inert, label: 'Sort by', trailingIcon: ChevronDown, variant: 'ghost' }),
        button({ ...inert, label: 'Delete', icon: Trash, variant: 'danger' }),
      ]),
      section('States', [
        button({ id: 'button.save', label: 'Save', variant: 'primary', busy: isBusy, onPress: { isBusy: true } }),
        button({ id: 'button.stop', label: 'Stop saving', disabled: !isBusy, onPress: { isBusy: false } }),
        button({ id: 'button.pin', label: 'Pin', icon: Pin, toggled: isPinned, onPress: { isPinned: !isPinned } }),
        button({ ...inert, label: 'Disabled', disabled: true }),
      ]),
      section('Icon buttons', [
        iconButton({ ...inert, label: 'Edit', icon: Pencil }),
        iconButton({ ...inert, label: 'Reload', icon: RotateCw, variant: 'secondary' }),
        iconButton({ ...inert, label: 'Add', icon: Plus, variant: 'primary' }),
        iconButton({ label: 'Bold', icon: Bold, toggled: isBold, onPress: { isBold: !isBold } }),
        iconButton({ label: 'Italic', icon: Italic, toggled: isItalic, onPress: { isItalic: !isItalic } }),
        iconButton({ ...inert, label: 'Remove', icon: Trash, disabled: true }),
        iconButton({ ...inert, label: 'Rename', icon: Pencil, variant: 'secondary', size: 'small' }),
      ]),
    ]),
});

const PLACES = ['Overview', 'Activity', 'Settings'];

export const linkPage = definePage({
  id: 'link',
  title: 'Link',
  summary: 'Leads somewhere else. Enter follows it.',
  initial: { place: 'Overview' },
  view: ({ place }) =>
    sections([
      section('Kinds', [
        link({ ...inert, label: 'Release notes' }),
        link({ ...inert, label: 'Documentation', trailingIcon: ExternalLink }),
        link({ ...inert, label: 'Disabled', disabled: true }),
      ]),
      section(
        'The current one of a set',
        PLACES.map((label) =>
          link({ label, current: label === place ? 'page' : undefined, onPress: { place: label } }),
        ),
      ),
      section('Within a sentence', [text({}, ['A span of text can be ', { ...inert, text: 'a link' }, ' too.'])]),
    ]),
});
