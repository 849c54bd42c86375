import {
  type ActionCommand,
  batch,
  type Effect,
  type Environment,
  type FileGrant,
  perform,
  type ServiceResult,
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
