import {
  column,
  defineProgram,
  FONTS,
  mapView,
  pressable,
  row,
  scroll,
  segmented,
  text,
  type ThemePreference,
  toggle,
  type View,
} from 'casement';
import type { Page, Patch } from './page.ts';
import { GROUPS, PAGES } from './pages.ts';

interface Model {
  readonly page: Page;
  /** Each page's model, once it has changed. */
  readonly models: Readonly<Record<string, object>>;
  readonly isRightToLeft: boolean;
}

type Msg =
  | { readonly type: 'go'; readonly page: Page }
  | { readonly type: 'patch'; readonly patch: Patch<object> }
  | { readonly type: 'theme'; readonly preference: ThemePreference }
  | { readonly type: 'mirror'; readonly on: boolean };

const patched = (patch: Patch<object>): Msg => ({ type: 'patch', patch });

export const gallery = defineProgram({
  init: (): [Model] => [{ page: PAGES[0], models: {}, isRightToLeft: false }],
  update(model, msg: Msg, env) {
    switch (msg.type) {
      case 'go':
        return [{ ...model, page: msg.page }];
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
      column({ width: 232, background: 'surface' }, [navigation(model.page), switches(model, theme.preference)]),
      column({ width: 1, background: 'border' }, []),
      column({ role: 'main', grow: 1 }, [
        scroll(
          {
            key: model.page.id,
            label: model.page.title,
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
    model.page
      .subscriptions?.(modelOf(model))
      .map((each) => ({ ...each, toMessage: (value) => patched(each.toMessage(value) ?? {}) })) ?? [],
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

function navigation(current: Page): View<Msg> {
  const entry = (page: Page): View<Msg> =>
    pressable(
      {
        id: `nav.${page.id}`,
        label: page.title,
        onPress: { type: 'go', page },
        height: 28,
        paddingX: 8,
        radius: 'control',
        ringOffset: 0,
        background: page === current ? 'accentSoft' : undefined,
      },
      [text({ lines: 1 }, page.title)],
    );
  return column({ role: 'navigation', label: 'Pages', grow: 1 }, [
    scroll(
      { grow: 1, background: 'surface', content: { padding: 12, gap: 16 } },
      GROUPS.map(({ title, pages }) =>
        column({}, [text({ font: FONTS.captionStrong, color: 'muted' }, title), ...pages.map(entry)]),
      ),
    ),
  ]);
}

function switches({ isRightToLeft }: Model, preference: ThemePreference): View<Msg> {
  return column({ role: 'region', label: 'Appearance', padding: 12, gap: 12, borderTop: 'border' }, [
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
