import {
  type ActionCommand,
  batch,
  button,
  type Color,
  column,
  dialog,
  type Effect,
  type Environment,
  type FileGrant,
  icon,
  type IconShape,
  perform,
  row,
  type ServiceResult,
  type View,
} from 'casement';
import { app, sceneFor } from './app.ts';

/** What every window can do: open notes, files and the settings, close, and report a failure. */
export type CommonMsg =
  | { type: 'new-note' }
  | { type: 'open' }
  | { type: 'picked'; result: ServiceResult<readonly FileGrant[]> }
  | { type: 'settings' }
  | { type: 'close' }
  | { type: 'quit' }
  | { type: 'problem'; problem: string | undefined };

export const NEW_NOTE: ActionCommand<CommonMsg> = {
  id: 'new-note',
  label: 'New Note',
  shortcut: 'Mod+N',
  menu: 'File',
  message: { type: 'new-note' },
};
export const OPEN: ActionCommand<CommonMsg> = {
  id: 'open',
  label: 'Open…',
  shortcut: 'Mod+O',
  menu: 'File',
  message: { type: 'open' },
};
export const CLOSE: ActionCommand<CommonMsg> = {
  id: 'close',
  label: 'Close',
  shortcut: 'Mod+W',
  message: { type: 'close' },
};

export const QUIT: ActionCommand<CommonMsg> = {
  id: 'quit',
  label: 'Quit',
  shortcut: 'Mod+Q',
  message: { type: 'quit' },
};
/** For the windows that have a menu bar. Its File menu ends in Quit by itself. */
export const COMMANDS: readonly ActionCommand<CommonMsg>[] = [
  NEW_NOTE,
  OPEN,
  { ...CLOSE, label: 'Close Window', menu: 'File' },
  { id: 'settings', label: 'Settings…', shortcut: 'Mod+,', menu: 'app', message: { type: 'settings' } },
  QUIT,
];

/** Dropped files open as if they had been picked. */
export function onFileDrop(files: readonly FileGrant[]): CommonMsg {
  return { type: 'picked', result: { status: 'success', value: files } };
}

/** What a table is called. Without a file, it is the sample. */
export function nameOf(file: FileGrant | undefined): string {
  return file?.name ?? 'Sample orders';
}

const FILTERS = [
  { name: 'Tables and notes', extensions: ['csv', 'tsv', 'txt', 'md', 'log', 'CSV', 'TSV', 'TXT', 'MD', 'LOG'] },
  { name: 'All files', extensions: ['*'] },
];

export function updateCommon<Model extends { problem?: string }>(
  model: Model,
  message: CommonMsg,
  env: Environment,
): [Model, ...Effect<CommonMsg>[]] {
  switch (message.type) {
    case 'new-note':
      return [model, env.windows.open(app.scenes.notes, {})];
    case 'open': {
      const pick = env.dialogs.openFile({ title: 'Open', filters: FILTERS, multiple: true });
      return [model, perform(pick, (result) => ({ type: 'picked', result }))];
    }
    case 'picked': {
      const { result } = message;
      if (result.status === 'failure') return [{ ...model, problem: result.error.message }];
      const files = result.status === 'success' ? result.value : [];
      return [model, batch(files.map((file) => env.windows.open(sceneFor(file), { file })))];
    }
    case 'settings':
      return [model, env.windows.open(app.scenes.settings)];
    case 'close':
      return [model, env.windows.close(env.window)];
    case 'quit':
      return [model, env.quit()];
    case 'problem':
      return [{ ...model, problem: message.problem }];
  }
}

export function problemDialog(problem: string | undefined): View<CommonMsg> | undefined {
  if (problem === undefined) return undefined;
  const dismiss = { type: 'problem', problem: undefined } as const;
  return dialog({ id: 'problem', title: 'That did not work', description: problem, alert: true, onDismiss: dismiss }, [
    row({ justify: 'end' }, [button({ id: 'problem.dismiss', label: 'OK', variant: 'primary', onPress: dismiss })]),
  ]);
}

/** An icon on a rounded square. */
export function tile(
  shape: IconShape,
  size: number,
  background: Color = 'accentSoft',
  color: Color = 'accentText',
): View {
  return column({ width: size, height: size, radius: size / 4, background, align: 'center', justify: 'center' }, [
    icon({ size: size < 40 ? 16 : 24, color }, shape),
  ]);
}

const numbers = new Intl.NumberFormat('en');

export function formatNumber(value: number): string {
  return numbers.format(value);
}

/** Such as `1 row` or `2,000 rows`. */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
