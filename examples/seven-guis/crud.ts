import { button, column, defineProgram, emptyState, formField, listBox, row, textField, type View } from 'casement';

type Field = 'name' | 'surname';
type Names = Readonly<Record<Field, string>>;

interface Person extends Names {
  readonly id: number;
}

interface Model {
  readonly people: readonly Person[];
  readonly nextId: number;
  readonly prefix: string;
  readonly draft: Names;
  readonly selected?: number;
}

type Msg =
  | { type: 'filter'; prefix: string }
  | { type: 'select'; id: number | undefined }
  | { type: 'edit'; field: Field; value: string }
  | { type: 'create' | 'update' | 'delete' };

const BLANK: Names = { name: '', surname: '' };

/** The entries that the task's specification shows. */
const PEOPLE: readonly Person[] = [
  { id: 1, name: 'Hans', surname: 'Emil' },
  { id: 2, name: 'Max', surname: 'Mustermann' },
  { id: 3, name: 'Roman', surname: 'Tisch' },
];

/** Creates, reads, updates and deletes the names in a filtered list. */
export const crud = defineProgram<Model, Msg>({
  init: () => [{ people: PEOPLE, nextId: PEOPLE.length + 1, prefix: '', draft: BLANK }],

  update(before, msg) {
    const model = changed(before, msg);
    // Update and Delete must never reach an entry that the filter hides.
    return [shownIn(model).some(({ id }) => id === model.selected) ? model : { ...model, selected: undefined }];
  },

  view(model) {
    const isBlank = fullName(model.draft) === '';
    const hasNone = model.selected === undefined;
    return column({ role: 'main', grow: 1, padding: 'l', gap: 'l' }, [
      row({ grow: 1, gap: 'l' }, [
        column({ grow: 1, gap: 's' }, [
          formField({ id: 'prefix', label: 'Filter by surname' }, (field) =>
            textField({
              ...field,
              search: true,
              value: model.prefix,
              onChange: (prefix) => ({ type: 'filter', prefix }),
            }),
          ),
          column({ grow: 1, border: 'outline', radius: 'control', clip: true, padding: 'xs' }, [listView(model)]),
        ]),
        column({ width: 200, gap: 'm' }, [nameField(model, 'name', 'Name'), nameField(model, 'surname', 'Surname')]),
      ]),
      row({ gap: 's' }, [
        button({ id: 'create', label: 'Create', variant: 'primary', disabled: isBlank, onPress: { type: 'create' } }),
        button({ id: 'update', label: 'Update', disabled: isBlank || hasNone, onPress: { type: 'update' } }),
        button({ id: 'delete', label: 'Delete', disabled: hasNone, onPress: { type: 'delete' } }),
      ]),
    ]);
  },
});

function changed(model: Model, msg: Msg): Model {
  const { people, draft, selected, nextId } = model;
  switch (msg.type) {
    case 'filter':
      return { ...model, prefix: msg.prefix };
    case 'select':
      return { ...model, selected: msg.id, draft: people.find(({ id }) => id === msg.id) ?? draft };
    case 'edit':
      return { ...model, draft: { ...draft, [msg.field]: msg.value } };
    case 'create':
      return { ...model, people: [...people, { ...draft, id: nextId }], selected: nextId, nextId: nextId + 1 };
    case 'update':
      return { ...model, people: people.map((each) => (each.id === selected ? { ...draft, id: selected } : each)) };
    case 'delete':
      return { ...model, people: people.filter(({ id }) => id !== selected), draft: BLANK };
  }
}

function shownIn({ people, prefix }: Model): Person[] {
  return people.filter(({ surname }) => surname.trim().toLowerCase().startsWith(prefix.trim().toLowerCase()));
}

function fullName({ name, surname }: Names): string {
  return [surname.trim(), name.trim()].filter((part) => part !== '').join(', ');
}

function listView(model: Model): View<Msg> {
  const items = shownIn(model);
  if (items.length === 0) return emptyState({ title: 'Nobody to show', grow: 1 });
  return listBox({
    id: 'people',
    label: 'People',
    grow: 1,
    items,
    itemKey: ({ id }) => id,
    itemText: fullName,
    scrollTo: model.selected === undefined ? undefined : { key: model.selected },
    selection: { value: model.selected, onChange: (id) => ({ type: 'select', id }) },
  });
}

function nameField({ draft }: Model, field: Field, label: string): View<Msg> {
  return formField({ id: field, label }, (control) =>
    textField({ ...control, value: draft[field], onChange: (value) => ({ type: 'edit', field, value }) }),
  );
}
