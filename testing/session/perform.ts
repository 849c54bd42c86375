import type { NodeSnapshot } from '../../shared/automation/snapshot.ts';
import type { Point } from '../../shared/geometry.ts';
import type { SemanticsAction } from '../../shared/semantics.ts';
import { REFUSALS } from '../driver/errors.ts';
import type { Target, WindowDriver } from '../driver/window-driver.ts';
import type { Params } from './methods.ts';
import { quote } from './quote.ts';
import { SessionError } from './session-error.ts';
import { findTarget } from './targets.ts';

/** Carries out one `act` request. Gives any lines that the trees' changes do not tell. */
export async function perform(ui: WindowDriver, params: Params<'act'>): Promise<string[] | void> {
  const { target, column, action, generation } = params;
  // Raw input has no generation for the runtime to check, and a node that has gone since is stale before it is missing.
  if (generation !== undefined && generation !== ui.generation)
    throw new SessionError('stale', `Window ${ui.id} is at generation ${ui.generation}, not ${generation}.`);
  const node = target === undefined ? undefined : findTarget(ui, target, column);

  const place = (at: Point | undefined): Target => {
    const given = at ?? node;
    if (given && !(at && node)) return given;
    throw new SessionError('invalid', `To ${action.type}, give either a target or a point "at".`);
  };
  const ask = async (subject: NodeSnapshot, request: SemanticsAction): Promise<void> => {
    const { refused } = await ui.performSemanticsAction({
      node: subject.key,
      generation: generation ?? 'latest',
      action: request,
    });
    if (!refused) return;
    const hint = refused === 'unsupported' ? ` It takes: ${[...subject.actions, 'scroll-into-view'].join(', ')}.` : '';
    throw new SessionError(refused, `Cannot ${request.type} ${quote(target ?? '')}: ${REFUSALS[refused]}.${hint}`);
  };

  switch (action.type) {
    case 'keys':
    case 'type':
      if (node && !node.focused) await ask(node, { type: 'focus' });
      return action.type === 'keys' ? ui.keys(...action.keys) : ui.type(action.text);
    case 'click': {
      const modifiers = Object.fromEntries(action.modifiers?.map((name) => [name, true]) ?? []);
      return ui.click(place(action.at), { clicks: action.clicks, ...modifiers });
    }
    case 'hover':
      return ui.hover(place(action.at));
    case 'drag':
      return ui.drag(place(action.at), typeof action.to === 'string' ? findTarget(ui, action.to) : action.to);
    case 'context-click':
    case 'menu':
    case 'resize':
      throw new SessionError('unsupported', 'later');
    default:
      if (!node) throw new SessionError('invalid', `To ${action.type}, give a target.`);
      return ask(node, action);
  }
}
