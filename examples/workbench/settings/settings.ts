import {
  type Child,
  column,
  defineProgram,
  FONTS,
  perform,
  segmented,
  type ServiceResult,
  text,
  type ThemePreference,
  toggle,
  type View,
  watchSettings,
} from 'casement';
import { Monitor, Moon, Sun } from 'lucide';
import { settings, type WorkbenchSettings } from '../app.ts';
import { COMMANDS, type CommonMsg, onFileDrop, updateCommon } from '../common.ts';
import { problemDialog } from '../parts.ts';

interface Model {
  readonly values: WorkbenchSettings;
  readonly problem?: string;
}

type Msg =
  | CommonMsg
  | { type: 'theme'; preference: ThemePreference }
  | { type: 'change'; changes: Partial<WorkbenchSettings> }
  | { type: 'changed'; values: WorkbenchSettings }
  | { type: 'saved'; result: ServiceResult<void> };

const THEMES = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
] as const;

const saved = (result: ServiceResult<void>): Msg => ({ type: 'saved', result });

export const settingsProgram = defineProgram<Model, Msg>({
  init: (_, env) => [{ values: env.settings.initial(settings) }],
  update(model, message, env) {
    switch (message.type) {
      case 'theme':
        return [model, perform(env.theme.set(message.preference), saved)];
      case 'change':
        return [model, perform(env.settings.set(settings, message.changes), saved)];
      case 'changed':
        return [{ ...model, values: message.values }];
      case 'saved':
        return [message.result.status === 'failure' ? { ...model, problem: message.result.error.message } : model];
      default:
        return updateCommon(model, message, env);
    }
  },
  subscriptions: () => [watchSettings(settings, (values) => ({ type: 'changed', values }))],
  commands: () => COMMANDS,
  view: ({ values, problem }, { theme }) =>
    column({ role: 'main', grow: 1, padding: 24, gap: 20, background: 'surface', onFileDrop }, [
      text({ role: 'heading', font: FONTS.title }, 'Settings'),
      section('Theme', [
        segmented({
          id: 'settings.theme',
          label: 'Theme',
          autofocus: true,
          options: THEMES,
          value: theme.preference,
          onChange: (preference) => ({ type: 'theme', preference }),
        }),
      ]),
      section('Files', [
        column({ padding: 16, gap: 16, radius: 8, background: 'raised', border: 'outline' }, [
          toggle({
            id: 'settings.alignNumbers',
            label: 'Align numbers to the right',
            description: 'Digits line up in columns that hold only numbers.',
            value: values.alignNumbers,
            onChange: (alignNumbers) => ({ type: 'change', changes: { alignNumbers } }),
          }),
          toggle({
            id: 'settings.listRecent',
            label: 'List opened files as recent',
            description: 'Files that are already listed stay there.',
            value: values.listRecent,
            onChange: (listRecent) => ({ type: 'change', changes: { listRecent } }),
          }),
        ]),
      ]),
      problemDialog(problem),
    ]),
});

function section(title: string, children: readonly Child<Msg>[]): View<Msg> {
  return column({ gap: 8 }, [
    text({ role: 'heading', level: 2, font: FONTS.captionStrong, color: 'muted' }, title),
    ...children,
  ]);
}
