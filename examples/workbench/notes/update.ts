import { allowClose, cancelClose, type Environment, focus, type Step } from 'casement';
import { updateCommon } from '../common.ts';
import { follow, load, loaded } from './load.ts';
import { EDITOR, type Model, type Msg } from './model.ts';
import { edited } from './note.ts';
import { giveUp, save, saveAs, saved, write } from './save.ts';

export function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  const { file, note } = model;
  switch (message.type) {
    case 'settings-changed':
      return [{ ...model, settings: message.settings }];
    case 'edit':
      return [{ ...model, note: note && edited(note, message.change, message.doc), isDiscarded: false }];
    case 'disk':
      return follow({ ...model, disk: message.state }, env);
    case 'load':
      return load(model, env);
    case 'loaded':
      return loaded(model, message, env);
    case 'save':
      return save(model, env);
    case 'press-save':
      // The button is about to be disabled, and would keep the keys.
      return [...save(model, env), focus(EDITOR)];
    case 'save-as':
      return saveAs(model, env);
    case 'chosen': {
      const { result } = message;
      if (result.status === 'success') return write(model, result.value.file, result.value, env);
      const [next, ...effects] = giveUp(model, result.status === 'failure' ? result.error.message : undefined);
      return [...follow(next, env), ...effects];
    }
    case 'saved':
      return saved(model, message, env);
    case 'overwrite':
      return file ? write(model, file, { overwrite: true }, env) : [model];
    case 'reload':
      return [...load({ ...model, hasConflict: false, closing: undefined }, env, note?.doc), cancelClose()];
    case 'ask':
      return [{ ...model, closing: 'asking', hasConflict: false }];
    case 'save-and-close':
      return save({ ...model, closing: 'saving' }, env);
    case 'discard':
      // The text stays in the model, because another window may yet cancel the quit.
      return [{ ...model, closing: undefined, isDiscarded: true }, allowClose({ type: 'stay' })];
    case 'stay':
      return [{ ...model, closing: undefined, hasConflict: false, isDiscarded: false }, cancelClose()];
    default:
      return updateCommon(model, message, env);
  }
}
