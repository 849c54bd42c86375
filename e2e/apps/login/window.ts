import { defineProgram, runScenes, textField } from 'casement';
import { app } from './app.ts';

const login = defineProgram<string, string | true>({
  init: () => [''],
  update: (password, message, { channels }) =>
    message === true
      ? ['', channels.call(app.channels.check, password), channels.call(app.channels.connect, password)]
      : [message],
  view: (value) =>
    textField({ id: 'password', label: 'Password', password: true, value, onChange: String, onSubmit: true as const }),
});

runScenes(app, { login: () => login });
