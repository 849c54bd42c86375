import type { AppDriver } from '../../testing/driver/app-driver.ts';
import { DriverError } from '../../testing/driver/errors.ts';
import type { WindowDriver } from '../../testing/driver/window-driver.ts';
import { Dice } from './dice.ts';
import { FocusWatch } from './focus-watch.ts';
import { MOVES, type Moves, type Step, type Turn } from './moves.ts';

/** A running app, with what only its host can do and check. */
export interface Stage<Window extends WindowDriver> extends Omit<Turn, 'ui' | 'dice'> {
  readonly app: AppDriver<Window>;
  readonly moves: Moves<Window>;
  /** Whether the monkey may act in a window. It closes the others. */
  admits(ui: Window): boolean;
  /** What has been thrown since the last call. */
  takeErrors(): readonly string[];
  /** The costly checks: the audit, and the shadow against the tree. It gives what is wrong. */
  inspect(ui: Window, isLast: boolean): Promise<readonly string[]>;
}

/** A stretch of steps in one app. */
export interface Visit {
  readonly seed: number;
  readonly steps: number;
  /** The command that takes the same steps again. */
  readonly replay: string;
}

const STEPS_TO_AN_INSPECTION = 25;
const STEPS_SHOWN = 15;
const MAX_WINDOWS = 5;

/** A step that the runtime turns down, or a dialog that gets an answer meant for another kind, is no fault. */
const REFUSALS: ReadonlySet<string> = new Set(['disabled', 'behind-modal', 'unsupported', 'not-found', 'dialog']);

/** Takes a visit's steps, or as many as there are before the app ends, and gives their number. It throws at the first fault. */
export async function letLoose<Window extends WindowDriver>(stage: Stage<Window>, visit: Visit): Promise<number> {
  const { app } = stage;
  const trail: string[] = [];
  const focus = new FocusWatch();
  let answered = app.dialogs.length;
  let ui: Window | undefined;
  try {
    while (trail.length < visit.steps && app.windows.length > 0) {
      // Each step has its own dice, so one that takes another course does not shift all later throws.
      const dice = new Dice(`${visit.seed}/${trail.length}`);
      for (answered = Math.max(answered, app.dialogs.length); answered <= app.dialogs.length; answered++)
        await app.answerDialog(dice.of(['cancel', { button: 0 }, ...stage.files.map((file) => ({ files: [file] }))]));

      const { windows } = app;
      const barred = windows.find((each) => !stage.admits(each));
      const isCrowded = windows.length > MAX_WINDOWS && dice.chance(20);
      const stays = ui && windows.includes(ui) && dice.chance(92);
      const target = (ui = barred ?? (stays && ui ? ui : dice.of([...windows, ...windows.slice(-1)])));
      const [says, take]: Step =
        barred || isCrowded ? ['close', () => target.close()] : await chooseStep(stage, target, dice);
      trail.push(`${trail.length + 1}. ${target.scene}: ${says}`);

      const lostFocus = focus.watch(target);
      await take().catch((error: unknown) => {
        if (!(error instanceof DriverError && REFUSALS.has(error.reason))) throw error;
      });
      const faults = [...stage.takeErrors(), ...app.windows.flatMap(panelOf)];
      if (app.windows.includes(target)) faults.push(...lostFocus(/click|pointer-/.test(says)));
      const isLast = trail.length === visit.steps;
      const due = isLast ? app.windows : trail.length % STEPS_TO_AN_INSPECTION === 0 ? [target] : [];
      for (const each of due) if (app.windows.includes(each)) faults.push(...(await stage.inspect(each, isLast)));
      if (faults.length > 0) throw new Error(faults.slice(0, 5).join('\n'));
    }
    return trail.length;
  } catch (cause) {
    const lines = [String(cause), `Seed ${visit.seed}. The last steps:`, ...trail.slice(-STEPS_SHOWN)];
    throw new Error([...lines, `To replay: ${visit.replay}`].join('\n'), { cause });
  }
}

async function chooseStep<Window extends WindowDriver>(stage: Stage<Window>, ui: Window, dice: Dice): Promise<Step> {
  const move = dice.weighted([...MOVES, ...stage.moves]);
  return (await move({ ...stage, ui, dice })) ?? chooseStep(stage, ui, dice);
}

function panelOf({ app, id }: WindowDriver): string[] {
  const shown = app.semantics.tree(id).withId('casement.error.message');
  return shown.map(({ text }) => `The error panel says: ${text}`);
}
