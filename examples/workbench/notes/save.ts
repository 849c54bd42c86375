import {
  allowClose,
  cancel,
  cancelClose,
  type Environment,
  type FileGrant,
  perform,
  type Step,
  type WriteOptions,
} from 'casement';
import { app } from '../app.ts';
import { encodeNote, LIMIT, MAX_NOTE_BYTES } from './bytes.ts';
import { remember } from './load.ts';
import { isEdited, type Model, type Msg } from './model.ts';

/** Saves take turns, because each needs the version that the last one made. */
export function save(model: Model, env: Environment): Step<Model, Msg> {
  if (model.saving) return [{ ...model, saving: 'again' }];
  const version = model.disk?.status === 'missing' ? undefined : model.version;
  return model.file ? write(model, model.file, { version }, env) : saveAs(model, env);
}

export function saveAs(model: Model, env: Environment): Step<Model, Msg> {
  const pick = env.dialogs.saveFile({ title: 'Save As', name: model.file?.name ?? 'Untitled.txt' });
  return [{ ...model, saving: 'once', hasConflict: false }, perform(pick, (result) => ({ type: 'chosen', result }))];
}

export function write(model: Model, file: FileGrant, options: WriteOptions, env: Environment): Step<Model, Msg> {
  const note = isEdited(model) ? model.note : model.saved;
  if (!note) return giveUp(model);
  const bytes = encodeNote(note);
  if (bytes.length > MAX_NOTE_BYTES) return giveUp(model, `The text is over ${LIMIT}. Move some of it to another.`);
  return [
    { ...model, saving: 'once', hasConflict: false },
    // What is being read is older than this.
    cancel('load'),
    perform(env.files.write(file, bytes, options), (result) => ({ type: 'saved', result, file, note })),
  ];
}

/** Only the text that was written counts as saved, and not what has been typed since. */
export function saved(
  model: Model,
  { result, file, note }: Extract<Msg, { type: 'saved' }>,
  env: Environment,
): Step<Model, Msg> {
  if (result.status === 'cancelled') return giveUp(model);
  if (result.status === 'failure') {
    const isConflict = result.error.code === 'changed' && file.id === model.file?.id;
    return isConflict ? [{ ...model, saving: undefined, hasConflict: true }] : giveUp(model, result.error.message);
  }
  const next = { ...model, file, saved: note, version: result.value, disk: undefined, saving: undefined };
  const moved =
    file.id === model.file?.id ? [] : [env.setPayload(app.scenes.notes, { file }), ...remember(model, file, env)];
  if (!isEdited(next))
    return next.closing ? [{ ...next, closing: undefined }, ...moved, allowClose()] : [next, ...moved];
  return model.saving === 'again' || model.closing === 'saving' ? [...save(next, env), ...moved] : [next, ...moved];
}

/** Ends a save that wrote nothing, and calls off the close that waited for it. */
export function giveUp(model: Model, cause?: string): Step<Model, Msg> {
  const problem = cause && `The note was not saved. ${cause}`;
  const next = { ...model, saving: undefined, closing: undefined, hasConflict: false, problem };
  return model.closing ? [next, cancelClose()] : [next];
}
