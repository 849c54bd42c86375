import { button, commandMenu, dialog, row, sheet, text, textField, toasts, toggle, type View } from 'casement';
import { definePage, type Patch, section, sections } from '../../page.ts';

type Kind = 'form' | 'alert' | 'long' | 'start' | 'end' | 'bottom';

interface Project {
  readonly name: string;
  readonly isPublic: boolean;
}

/** Its own `name` and `isPublic` are the draft that the form edits. */
interface Model extends Project {
  readonly open: Kind | undefined;
  readonly saved: Project;
  readonly previousName: string | undefined;
}

const PROJECT: Project = { name: 'Voyager', isPublic: true };
const TERMS =
  'Each member may read and change the project. Changes are kept for ninety days, and can be undone by any member.';

const opener = (open: Kind, label: string): View<Patch<Model>> =>
  button({ id: `open.${open}`, label, onPress: { open } });

function overlay({ open, name, isPublic, saved }: Model): View<Patch<Model>> | undefined {
  const closeWith = (project: Project): Patch<Model> => ({
    ...project,
    saved: project,
    open: undefined,
    previousName: undefined,
  });
  const actions = (label: string): View<Patch<Model>>[] => [
    button({ id: 'cancel', label: 'Cancel', onPress: closeWith(saved) }),
    button({
      id: 'confirm',
      label,
      variant: open === 'alert' ? 'danger' : 'primary',
      onPress: closeWith({ name, isPublic }),
    }),
  ];
  const suggestions = ['Apollo', 'Borealis'].map((id) => ({ id, message: { name: id, previousName: name } }));
  const fields = [
    row({ gap: 's' }, [
      textField({
        id: 'name',
        label: 'Name',
        grow: 1,
        value: name,
        onChange: (next) => ({ name: next, previousName: undefined }),
      }),
      commandMenu({ id: 'suggest', label: 'Suggest', commands: suggestions, placement: { align: 'end' } }),
    ]),
    toggle({ id: 'public', label: 'Anyone can see it', value: isPublic, onChange: (on) => ({ isPublic: on }) }),
  ];
  const common = { id: 'modal', onDismiss: closeWith(saved) };
  const project = {
    ...common,
    title: 'Edit project',
    description: 'Members see the change at once.',
    actions: actions('Save'),
  };
  switch (open) {
    case undefined:
      return undefined;
    case 'form':
      return dialog({ ...project, closeButton: true }, fields);
    case 'alert': {
      const description = 'Its 214 issues go with it. This cannot be undone.';
      return dialog({ ...common, alert: true, title: `Delete ${name}?`, description, actions: actions('Delete') }, []);
    }
    case 'long':
      return dialog(
        { ...common, title: 'Terms', actions: actions('Accept') },
        Array.from({ length: 12 }, (_, index) => text({}, `${index + 1}. ${TERMS}`)),
      );
    default:
      return sheet({ ...project, side: open }, fields);
  }
}

export const dialogPage = definePage<Model>({
  id: 'dialog',
  title: 'Dialog and sheet',
  summary: 'A modal takes the focus, holds it, closes on Escape and gives it back.',
  initial: { ...PROJECT, saved: PROJECT, open: undefined, previousName: undefined },
  view: (model) =>
    sections([
      section('Dialog', [
        opener('form', 'Edit project…'),
        opener('alert', 'Delete…'),
        opener('long', 'Read the terms…'),
      ]),
      section('Sheet', [
        opener('start', 'From the start'),
        opener('end', 'From the end'),
        opener('bottom', 'From the bottom'),
      ]),
      overlay(model),
      toasts({
        id: 'renamed',
        items:
          model.previousName === undefined
            ? []
            : [
                {
                  key: model.name,
                  title: `Renamed to ${model.name}`,
                  action: { label: 'Undo', onPress: { name: model.previousName } },
                },
              ],
        onDismiss: () => ({ previousName: undefined }),
      }),
    ]),
  states: {
    form: { open: 'form', previousName: 'Apollo' },
    alert: { open: 'alert' },
    long: { open: 'long' },
    end: { open: 'end' },
    bottom: { open: 'bottom' },
  },
});
