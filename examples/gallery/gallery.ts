import {
  column,
  defineProgram,
  FONTS,
  icon,
  mapSubscription,
  mapView,
  row,
  scroll,
  segmented,
  sidebar,
  text,
  type ThemePreference,
  toggle,
  type View,
} from 'casement';
import { Grid2x2 } from 'lucide';
import type { Page, Patch } from './page.ts';
import { textPage } from './pages/text.ts';
import { GROUPS, PAGES } from './pages.ts';

interface Model {
  readonly page: Page;
  /** Each page's model, once it has changed. */
  readonly models: Readonly<Record<string, object>>;
  readonly isRightToLeft: boolean;
}

type Msg =
  | { readonly type: 'go'; readonly id: string }
  | { readonly type: 'patch'; readonly patch: Patch<object> }
  | { readonly type: 'theme'; readonly preference: ThemePreference }
  | { readonly type: 'mirror'; readonly on: boolean };

const patched = (patch: Patch<object>): Msg => ({ type: 'patch', patch });

export const gallery = defineProgram({
  init: (): [Model] => [{ page: textPage, models: {}, isRightToLeft: false }],
  update(model, msg: Msg, env) {
    switch (msg.type) {
      case 'go':
        return [{ ...model, page: PAGES.find(({ id }) => id === msg.id) ?? model.page }];
      case 'patch':
        return [{ ...model, models: { ...model.models, [model.page.id]: { ...modelOf(model), ...msg.patch } } }];
      case 'theme':
        return [model, env.theme.set(msg.preference)];
      case 'mirror':
        return [{ ...model, isRightToLeft: msg.on }];
    }
  },
  view: (model, { theme }) =>
    row({ grow: 1 }, [
      sidebar({
        id: 'nav',
        label: 'Pages',
        groups: LINKS,
        value: model.page.id,
        onChange: (id): Msg => ({ type: 'go', id }),
        header: row({ paddingX: 's', gap: 's', align: 'center' }, [
          icon({ size: 18, color: 'accentText' }, Grid2x2),
          text({ font: FONTS.heading }, 'Casement'),
        ]),
        footer: switches(model, theme.preference),
      }),
      column({ role: 'main', grow: 1 }, [
        scroll(
          {
            key: model.page.id,
            label: `${model.page.title} page`,
            grow: 1,
            background: 'background',
            content: { paddingX: 40, paddingY: 32 },
          },
          [mapView(pageView(model.page, modelOf(model)), patched)],
        ),
      ]),
    ]),
  commands: (model) =>
    model.page.commands?.(modelOf(model)).map((command) => ({ ...command, message: patched(command.message) })) ?? [],
  subscriptions: (model) =>
    model.page.subscriptions?.(modelOf(model)).map((each) => mapSubscription(each, patched)) ?? [],
  direction: ({ isRightToLeft }) => (isRightToLeft ? 'rtl' : 'ltr'),
});

/** A page under its heading. */
export function pageView(page: Page, model: object): View<Patch<object>> {
  return column({ id: 'page', gap: 28, maxWidth: 760 }, [
    column({ gap: 4 }, [
      text({ role: 'heading', font: FONTS.title }, page.title),
      text({ color: 'muted' }, page.summary),
    ]),
    page.view(model),
  ]);
}

function modelOf({ page, models }: Model): object {
  return models[page.id] ?? page.initial;
}

const LINKS = GROUPS.map(({ title, pages }) => ({
  title,
  links: pages.map((page) => ({ value: page.id, label: page.title })),
}));

function switches({ isRightToLeft }: Model, preference: ThemePreference): View<Msg> {
  return column({ label: 'Appearance', gap: 'm' }, [
    segmented({
      id: 'theme',
      label: 'Theme',
      options: [
        { value: 'system', label: 'Auto' },
        { value: 'light', label: 'Light' },
        { value: 'dark', label: 'Dark' },
      ],
      value: preference,
      onChange: (next) => ({ type: 'theme', preference: next }),
    }),
    toggle({ id: 'mirror', label: 'Right to left', value: isRightToLeft, onChange: (on) => ({ type: 'mirror', on }) }),
  ]);
}
