import { inspectorApp } from '../../../../shared/automation/inspector/contract.ts';
import type { ActionCommand } from '../../../commands/action-command-map.ts';
import { defineProgram } from '../../../runtime/program.ts';
import type { Subscription } from '../../../runtime/subscription.ts';
import { watchChannel } from '../../../services/channels.ts';
import { canAssert, type Model, type Msg, set } from './model.ts';
import { update } from './update.ts';
import { TABS, view } from './view.ts';

const INITIAL: Model = {
  windows: [],
  tab: 'tree',
  collapsed: new Set(),
  isPicking: false,
  chosen: {},
  logs: new Map(),
  messageCount: 0,
  isRecording: false,
  steps: [],
  flavour: 'headless',
};

/** The program of the inspector's window. */
export const inspector = defineProgram<Model, Msg>({ init: () => [INITIAL], update, view, subscriptions, commands });

/** All that the inspector has running in the app is one of these, and so ends when its window closes. */
function subscriptions({ windows, window, tab, node, isPicking, isRecording }: Model): Subscription<Msg>[] {
  const { channels } = inspectorApp;
  const found = windows.find(({ id }) => id === window);
  const page = found?.page === undefined ? undefined : { window: found.id, page: found.page };
  const key = !isPicking && (tab === 'tree' || tab === 'audit') ? node : undefined;
  const wanted: (Subscription<Msg> | false | undefined)[] = [
    watchChannel(channels.windows, undefined, (listed) => ({ type: 'windows', windows: listed })),
    watchChannel(channels.summons, undefined, (from) => ({ type: 'follow', window: from })),
    watchChannel(channels.log, undefined, (logged) => ({ type: 'logged', ...logged })),
    page && watchChannel(channels.inspect, page, (inspection) => ({ type: 'inspected', inspection })),
    page && key !== undefined && watchChannel(channels.highlight, { ...page, key }, (never): Msg => never),
    isPicking && watchChannel(channels.pick, undefined, (picked) => ({ type: 'picked', ...picked })),
    isRecording && watchChannel(channels.record, undefined, (step) => ({ type: 'recorded', ...step })),
  ];
  return wanted.flatMap((each) => each || []);
}

function commands(model: Model): ActionCommand<Msg>[] {
  const { isPicking, tab, steps } = model;
  return [
    { id: 'pick', shortcut: 'Mod+Shift+C', message: set({ isPicking: !isPicking }) },
    { id: 'cancel', shortcut: 'Escape', message: set(isPicking ? { isPicking: false } : { node: undefined }) },
    { id: 'record', shortcut: 'Mod+E', message: { type: 'record' } },
    { id: 'assert', shortcut: 'Mod+Enter', enabled: canAssert(model), message: { type: 'assert' } },
    { id: 'remove-step', shortcut: 'Delete', enabled: tab === 'test', message: { type: 'remove-step' } },
    { id: 'copy', enabled: tab === 'test' && steps.length > 0, message: { type: 'copy' } },
    { id: 'save', shortcut: 'Mod+S', enabled: steps.length > 0, message: { type: 'save' } },
    { id: 'close', shortcut: 'Mod+W', message: { type: 'close' } },
    ...TABS.map(({ value }, index) => ({
      id: value,
      shortcut: `Mod+${index + 1}`,
      message: { type: 'show', tab: value } as const,
    })),
  ];
}
