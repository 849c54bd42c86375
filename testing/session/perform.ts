import type { Point } from '../../shared/geometry.ts';
import type { SemanticsAction } from '../../shared/semantics.ts';
import { actionsTaken, REFUSALS } from '../driver/errors.ts';
import type { Target, WindowDriver } from '../driver/window-driver.ts';
import { RemoteApp } from '../remote/remote-app.ts';
import { formatMenu } from './format.ts';
import type { Params } from './methods.ts';
import { quote } from './quote.ts';
import { SessionError } from './session-error.ts';
import { findTarget, unmasked } from './targets.ts';

/** Carries out one `act` request. Gives any lines that the trees' changes do not tell. */
export async function perform(ui: WindowDriver, params: Params<'act'>): Promise<string[] | void> {
  const { target, column, action, generation } = params;
  // Raw input has no generation for the runtime to check, and a node that has gone since is stale before it is missing.
  if (generation !== undefined && generation !== ui.generation)
    throw new SessionError('stale', `Window ${ui.id} is at generation ${ui.generation}, not ${generation}.`);
  const node = target === undefined ? undefined : unmasked(ui, findTarget(ui, target, column));

  const place = (at: Point | undefined): Target => {
    const given = at ?? node;
    if (given && !(at && node)) return given;
    throw new SessionError('invalid', `To ${action.type}, give either a target or a point "at".`);
  };
  const ask = async (request: SemanticsAction): Promise<void> => {
    if (!node) throw new SessionError('invalid', `To ${action.type}, give a target.`);
    const { refused } = await ui.performSemanticsAction({
      node: node.key,
      generation: generation ?? 'latest',
      action: request,
    });
    if (!refused) return;
    const hint = refused === 'unsupported' ? ` ${actionsTaken(node)}` : '';
    throw new SessionError(refused, `Cannot ${request.type} ${quote(target ?? '')}: ${REFUSALS[refused]}.${hint}`);
  };

  switch (action.type) {
    case 'keys':
    case 'type':
      if (node && !node.focused) await ask({ type: 'focus' });
      return action.type === 'keys' ? ui.keys(...action.keys) : ui.type(action.text);
    case 'click': {
      const modifiers = Object.fromEntries(action.modifiers?.map((name) => [name, true]) ?? []);
      return ui.click(place(action.at), { clicks: action.clicks, ...modifiers });
    }
    case 'hover':
      return ui.hover(place(action.at));
    case 'drag':
      return ui.drag(
        place(action.at),
        typeof action.to === 'string' ? unmasked(ui, findTarget(ui, action.to)) : action.to,
      );
    case 'drop-files':
      return ui.dropFiles(place(action.at), action.files);
    case 'context-click':
      return ['context menu', ...formatMenu(await ui.contextClick(place(action.at)))];
    case 'show-menu':
      await ask({ type: 'show-menu' });
      await ui.app.afterStep();
      return ['context menu', ...formatMenu(await ui.contextMenu())];
    case 'menu':
      return ui.choose(action.item);
    case 'answer-dialog':
      await ui.app.answerDialog(action.answer);
      return ['The answer is queued.'];
    case 'release-dialogs':
      if (!(ui.app instanceof RemoteApp)) throw new SessionError('unsupported', 'A headless app shows no dialogs.');
      await ui.app.releaseDialogs();
      return ['Native dialogs are shown again.'];
    case 'resize':
      return ui.resize({ width: action.width, height: action.height });
    default:
      return ask(action);
  }
}
