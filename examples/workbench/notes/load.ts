import {
  type Effect,
  type Environment,
  type FileGrant,
  perform,
  scrollTo,
  ServiceError,
  type Step,
  type TextDocument,
} from 'casement';
import { decodeNote, LIMIT } from './bytes.ts';
import { EDITOR, isEdited, type Model, type Msg } from './model.ts';
import { type LineEnding, type Note, noteOf } from './note.ts';

/** Reads the note's file, or starts a new note if it has none. */
export function load(model: Model, env: Environment, replaces?: TextDocument): Step<Model, Msg> {
  if (!model.file) {
    const empty = noteOf('', 'utf-8', usualEnding(env));
    return [{ ...model, note: model.note ?? empty, saved: empty }];
  }
  const read = env.files.readBytes(model.file);
  return [model, perform(read, { key: 'load', onResult: (result) => ({ type: 'loaded', result, replaces }) })];
}

/** Shows what was read, unless that would lose work. */
export function loaded(
  model: Model,
  { result, replaces }: Extract<Msg, { type: 'loaded' }>,
  env: Environment,
): Step<Model, Msg> {
  if (result.status === 'cancelled') return [model];
  // The write that spoilt this read is reported in its turn, and then the file is read again.
  if (result.status === 'failure' && result.error.code === 'changed' && model.saved && !replaces) return [model];
  const fail = (message: string): Step<Model, Msg> => {
    if (!model.note) return [{ ...model, failure: message }];
    // The window may now have the only copy of its text.
    return [{ ...model, saved: undefined, problem: replaces ? message : model.problem }];
  };
  if (result.status === 'failure')
    return fail(result.error.code === 'too-large' ? `This file is over ${LIMIT}.` : result.error.message);

  const { content, version } = result.value;
  let read: Note;
  try {
    read = decodeNote(content, usualEnding(env));
  } catch (error) {
    if (error instanceof ServiceError) return fail(error.message);
    throw error;
  }
  const { note, file, y } = model;
  if (note && isEdited(model) && note.doc !== replaces && !note.doc.equals(read.doc))
    return [{ ...model, saved: version === model.version ? read : undefined }];
  return [
    { ...model, note: read, saved: read, version, failure: undefined, y: undefined },
    ...(y === undefined ? [] : [scrollTo(EDITOR, { y })]),
    ...(file && !note ? remember(model, file, env) : []),
  ];
}

/** Follows what something else has done to the file. A save is left to find that out for itself. */
export function follow(model: Model, env: Environment): Step<Model, Msg> {
  return isChangedOnDisk(model) && !model.saving ? load(model, env) : [model];
}

export function isChangedOnDisk({ disk, version }: Model): boolean {
  return disk?.status === 'present' && disk.version !== version;
}

export function remember({ settings }: Model, file: FileGrant, env: Environment): Effect<never>[] {
  return settings.listRecent ? [env.recentFiles.add(file)] : [];
}

function usualEnding({ platform }: Environment): LineEnding {
  return platform === 'windows' ? '\r\n' : '\n';
}
