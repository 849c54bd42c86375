import { button, column, defineProgram, FONTS, scroll, text, textField } from 'casement';
import { app } from './app.ts';

const login = defineProgram({
  init: () => [{ user: '', word: '', isIn: false }],
  update(model, message, env) {
    if (message.type === 'set') return [{ ...model, ...message.changes }];
    if (message.type === 'login') return [{ ...model, isIn: true }, env.windows.open(app.scenes.notes)];
    return [model];
  },
  view({ user, word, isIn }) {
    const set = (changes) => ({ type: 'set', changes });
    const submit = { type: 'login', credentials: `${user}:${word}` };
    return column({ role: 'main', grow: 1, padding: 24, gap: 12 }, [
      text({ id: 'login.title', role: 'heading', font: FONTS.title }, isIn ? `Hello, ${user}` : 'Sign in'),
      !isIn && textField({ id: 'login.user', label: 'User', value: user, onChange: (value) => set({ user: value }) }),
      !isIn &&
        textField({
          id: 'login.password',
          label: 'Password',
          password: true,
          value: word,
          onChange: (value) => set({ word: value }),
          onSubmit: submit,
        }),
      !isIn && button({ id: 'login.submit', label: 'Sign in', variant: 'primary', onPress: submit }),
      isIn && button({ id: 'login.renew', label: 'Renew', onPress: { type: 'renew', with: word } }),
      text({ id: 'login.hint', key: 'first', color: 'muted' }, 'Two nodes share'),
      text({ id: 'login.hint', key: 'second', color: 'muted' }, 'one id.'),
    ]);
  },
});

const STEP = 1;

const notes = defineProgram({
  init: () => [0],
  update: (count, message) => [count + message.by * STEP],
  commands: () => [{ id: 'add-ten', label: 'Add ten', menu: 'Notes', message: { type: 'add', by: 10 } }],
  view: (count) =>
    column({ role: 'main', grow: 1, padding: 24, gap: 12 }, [
      text({ id: 'notes.count' }, `${count} notes`),
      button({ label: 'Add', onPress: { type: 'add', by: 1 } }),
      scroll({ id: 'notes.list', label: 'Notes', grow: 1 }, [column({ height: 2000 }, [])]),
    ]),
});

export const programs = { login: () => login, notes: () => notes };
