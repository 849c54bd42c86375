import { allowClose, button, cancelClose, column, defineProgram, perform, runScenes } from 'casement';
import { ACTIONS, app } from './app.ts';

/** The model is the window's title: the last answer, or the question that holds a close. */
const program = defineProgram({
  init: () => ['Shipped'],
  update(title, message, env) {
    if (message.title) return [message.title];
    if (message.press === 'Allow' || message.press === 'Refuse')
      return [title, message.press === 'Allow' ? allowClose() : cancelClose()];
    const onResult = (result) => ({ title: result.value ?? JSON.stringify(result) });
    return ['Working', perform(env.channels.call(app.channels.act, message.press), { onResult })];
  },
  title: (title) => title,
  holdClose: () => ({ title: 'May it close?' }),
  view: () =>
    column(
      {},
      [...ACTIONS, 'Allow', 'Refuse'].map((press) => button({ id: press, label: press, onPress: { press } })),
    ),
});

runScenes(app, { main: () => program });
