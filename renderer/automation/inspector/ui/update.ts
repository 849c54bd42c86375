import { inspectorApp } from '../../../../shared/automation/inspector/contract.ts';
import { expectationOf, withStep } from '../../../../shared/automation/inspector/steps.ts';
import { TEST_FILES, testSource, usedSteps } from '../../../../shared/automation/inspector/test-source.ts';
import { descendants } from '../../../../shared/automation/snapshot.ts';
import type { ServiceResult } from '../../../../shared/errors.ts';
import type { WindowId } from '../../../../shared/windows.ts';
import { perform } from '../../../runtime/effect.ts';
import type { Environment } from '../../../runtime/environment.ts';
import type { Step } from '../../../runtime/program.ts';
import { canAssert, type Model, type Msg, selectedNode, set } from './model.ts';

/** How many of each window's messages are kept. */
export const MAX_LOG_LENGTH = 500;

export function update(model: Model, message: Msg, env: Environment): Step<Model, Msg> {
  switch (message.type) {
    case 'set':
      return [{ ...model, notice: undefined, ...message.changes }];
    case 'windows': {
      const { windows } = message;
      const current = windows.find(({ id }) => id === model.window);
      const logs = new Map([...model.logs].filter(([window]) => windows.some(({ id }) => id === window)));
      const next = { ...model, windows, logs };
      if (!current) return [following(next, windows.at(-1)?.id)];
      // The keys of a page that has started again mean other nodes.
      const wasPage = model.windows.find(({ id }) => id === current.id)?.page ?? current.page;
      return [wasPage === current.page ? next : following(next, current.id)];
    }
    case 'follow':
      return [message.window === model.window ? model : following(model, message.window)];
    case 'inspected':
      return [withRevealed({ ...model, inspection: message.inspection })];
    case 'show':
      return [withRevealed({ ...model, tab: message.tab, notice: undefined, revealing: model.node })];
    case 'picked': {
      const { key } = message.value;
      if (key === undefined) return [{ ...model, isPicking: false }];
      const there = message.window === model.window ? model : following(model, message.window);
      const picked = { isPicking: false, tab: 'tree', node: key, revealing: key, notice: undefined } as const;
      return [withRevealed({ ...there, ...picked }), env.windows.focus(env.window)];
    }
    case 'logged': {
      const { window, value } = message;
      const added = value.map((entry, index) => ({ ...entry, key: String(model.messageCount + index) })).reverse();
      const log = [...added, ...(model.logs.get(window) ?? [])].slice(0, MAX_LOG_LENGTH);
      return [
        { ...model, logs: new Map(model.logs).set(window, log), messageCount: model.messageCount + value.length },
      ];
    }
    case 'clear-log':
      return [{ ...model, logs: new Map([...model.logs].filter(([window]) => window !== model.window)) }];
    case 'record':
      return [{ ...model, isRecording: !model.isRecording, tab: 'test', notice: undefined }];
    case 'recorded': {
      const { window, value } = message;
      // A recording that goes on after a stop is told of its windows again.
      if (value.type === 'window' && model.steps.some((step) => step.window === window)) return [model];
      return [{ ...model, steps: withStep(model.steps, { ...value, window }) }];
    }
    case 'assert': {
      const [{ inspection, window }, node] = [model, selectedNode(model)];
      if (!inspection || !node || window === undefined || !canAssert(model)) return [model];
      const steps = withStep(model.steps, { ...expectationOf(inspection.root, node), window });
      return [{ ...model, steps, notice: 'Added an assertion to the test.' }];
    }
    case 'remove-step': {
      const step = usedSteps(model.steps)[Number(model.chosen.test)];
      return [{ ...model, steps: model.steps.filter((each) => each !== step || each.type === 'window') }];
    }
    case 'discard':
      return [{ ...model, isRecording: false, steps: [], chosen: { ...model.chosen, test: undefined } }];
    case 'copy': {
      const copying = env.clipboard.writeText(testSource(model.steps, model.flavour));
      return [model, perform(copying, (result) => noticeOf(result, () => 'Copied the test.'))];
    }
    case 'save': {
      const file = { name: TEST_FILES[model.flavour], source: testSource(model.steps, model.flavour) };
      const saving = env.channels.call(inspectorApp.channels.save, file);
      return [model, perform(saving, (result) => noticeOf(result, (name) => `Saved ${name}.`))];
    }
    case 'close':
      return [model, env.windows.close(env.window)];
  }
}

function following(model: Model, window: WindowId | undefined): Model {
  const forgotten = { inspection: undefined, node: undefined, revealing: undefined, revealed: undefined };
  return { ...model, ...forgotten, window, collapsed: new Set(), chosen: { test: model.chosen.test } };
}

/** Opens the way to the node that is to be revealed and scrolls to it, once the tree has it. */
function withRevealed(model: Model): Model {
  const { inspection, revealing, tab } = model;
  if (!inspection || revealing === undefined || tab !== 'tree') return model;
  const parents = new Map(descendants(inspection.root).map(({ key, parent }) => [key, parent]));
  if (!parents.has(revealing)) return model;
  const collapsed = new Set(model.collapsed);
  for (let key = parents.get(revealing); key !== undefined; key = parents.get(key)) collapsed.delete(key);
  const revealed = { key: revealing, align: 'center', request: (model.revealed?.request ?? 0) + 1 } as const;
  return { ...model, collapsed, revealing: undefined, revealed };
}

function noticeOf<Value>(result: ServiceResult<Value>, done: (value: Value) => string): Msg {
  if (result.status === 'cancelled') return set({});
  return set({ notice: result.status === 'success' ? done(result.value) : `That failed. ${result.error.message}` });
}
