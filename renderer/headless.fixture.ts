import { onTestFinished } from 'vitest';
import { openHeadless } from '../testing/index.ts';
import { defineProgram } from './index.ts';

/** Opens a program that closes with the test. */
export async function open(program, options?) {
  const ui = await openHeadless(program, options);
  onTestFinished(() => ui.app.close());
  return ui;
}

/** Opens a view of a model. Each message is recorded, and merged into the model if it is an object. */
export async function show(initial, view, options?) {
  const sent = [];
  let model = initial;
  const update = (before, message) => {
    sent.push(message);
    model = typeof message === 'object' ? { ...before, ...message } : before;
    return [model];
  };
  let emit;
  const start = (listener) => {
    emit = listener;
    return () => {};
  };
  const subscriptions = () => [{ key: 'test', start, toMessage: (message) => message }];
  const ui = await open(defineProgram({ init: () => [initial], update, view, subscriptions }), options);
  const set = (changes) => {
    emit(changes);
    return ui.app.settle();
  };
  return { ui, sent, set, model: () => model };
}

/** Draws the frame that is due and lets 16 ms pass. Unlike settling, it leaves the publishing to the runtime. */
export async function frame(ui) {
  ui.surface.nextFrame?.();
  await ui.app.clock.advance(16);
}

/** The colour of one device pixel, as `#rrggbb`. */
export function colorAt({ data, width }, x, y) {
  const at = (y * width + x) * 4;
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}
