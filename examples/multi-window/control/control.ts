import {
  defineProgram,
  type Effect,
  type Environment,
  onHostEvent,
  type Step,
  watchStore,
  type WindowCompletion,
} from 'casement';
import { app } from '../app.ts';
import type { Action, LogLine, Model, Msg, Opening } from './model.ts';
import { view } from './view.ts';

const LOG_LENGTH = 50;
const HOST_EVENTS = ['windows', 'window', 'completion', 'lifecycle', 'route'] as const;

/** Makes every kind of window request, and shows the registry and all that the host reports. */
export const control = defineProgram<Model, Msg>({
  init: () => [{ windows: [], completions: [], events: [], lifecycle: 'background', total: 0 }],
  update,
  view,
  subscriptions: () => [
    ...HOST_EVENTS.map((type) => onHostEvent(type, (event): Msg => event)),
    watchStore(app.stores.tally, ({ total }) => ({ type: 'total', total })),
  ],
  commands: () => [{ id: 'quit', label: 'Quit', shortcut: 'Mod+Q', message: { type: 'quit' } }],
});

function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  switch (message.type) {
    case 'open':
      return [model, open(message.what, env)];
    case 'act':
      return [model, act(message.action, model, env)];
    case 'quit':
      return [model, env.quit()];
    case 'target':
      return [{ ...model, target: message.window }];
    case 'total':
      return [{ ...model, total: message.total }];
    case 'windows':
      return [{ ...model, windows: message.windows }];
    case 'lifecycle':
      return [{ ...model, lifecycle: message.state }];
    case 'route':
      return [{ ...model, events: log(model.events, `Route ${message.url}`) }];
    case 'window': {
      const { window, change, record } = message;
      const detail =
        change === 'opened' || change === 'closed'
          ? ''
          : `: ${change === 'size' ? `${record.width} × ${record.height}` : record[change]}`;
      const target = change === 'opened' ? window : model.target;
      return [{ ...model, target, events: log(model.events, `Window ${window} ${change}${detail}`) }];
    }
    case 'completion':
      return [
        {
          ...model,
          completions: log(model.completions, describe(message.completion), message.completion.status === 'rejected'),
        },
      ];
    default:
      return [model];
  }
}

function open(what: Opening, { windows }: Environment): Effect<Msg> {
  const { scenes } = app;
  switch (what) {
    case 'large':
      return windows.open(scenes.tally, undefined, { title: 'Large tally', size: { width: 520, height: 360 } });
    case 'shopping':
      return windows.open(scenes.note, { name: 'Shopping' });
    case 'ideas':
      return windows.open(scenes.note, { name: 'Ideas' });
    case 'nameless':
      return windows.open(scenes.note, { name: '' });
    case 'unknown':
      return windows.open({ ...scenes.about, id: 'missing' });
    default:
      return windows.open(scenes[what]);
  }
}

function act(action: Action, { target, windows }: Model, env: Environment): Effect<Msg> {
  const window = target ?? env.window;
  if (action !== 'resize') return env.windows[action](window);
  const { width = 0, height = 0 } = windows.find(({ id }) => id === window) ?? {};
  return env.windows.resize(window, { width: width + 40, height: height + 30 });
}

function describe(completion: WindowCompletion): string {
  const outcome =
    completion.status === 'rejected'
      ? `rejected (${completion.reason.code}). ${completion.reason.message}`
      : `${completion.status} window ${completion.window}`;
  return `#${completion.request} ${completion.action}: ${outcome}`;
}

function log(lines: readonly LogLine[], text: string, isRejection = false): LogLine[] {
  return [{ serial: (lines[0]?.serial ?? 0) + 1, text, isRejection }, ...lines.slice(0, LOG_LENGTH - 1)];
}
