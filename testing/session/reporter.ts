import { redactText } from '../../shared/secrets/redact-text.ts';
import type { NodeSnapshot, Snapshot } from '../../shared/automation/snapshot.ts';
import type { WindowId } from '../../shared/windows.ts';
import type { AppDriver } from '../driver/app-driver.ts';
import type { WindowDriver } from '../driver/window-driver.ts';
import { type Budget, DEFAULT_BUDGET, formatDelta, formatSnapshot } from './format.ts';
import { quote, word } from './quote.ts';
import { SessionError } from './session-error.ts';

interface Seen {
  readonly heading: string;
  readonly snapshot: Snapshot;
}

/** Remembers what the caller has been told of each window, so that it is told of every change once. */
export class Reporter {
  readonly #app: AppDriver;
  readonly #seen = new Map<WindowId, Seen>();
  /** The last is the window that a request means if it names none. */
  #recent: WindowId[] = [];

  constructor(app: AppDriver) {
    this.#app = app;
  }

  /** The window that a request names by number or scene, which later requests then mean by default. */
  window(name: number | string | undefined): WindowDriver {
    const { windows } = this.#app;
    // A window that has closed unseen is still the one that is meant: the step must not land in another.
    const wanted = name ?? this.#recent.at(-1);
    const [ui, ...others] = windows.filter(({ id, scene }) => scene === wanted || String(id) === String(wanted));
    if (ui && others.length === 0) {
      this.#touch(ui.id);
      return ui;
    }
    const open = `Open: ${windows.map(headingOf).join(', ') || 'none'}.`;
    if (ui) throw new SessionError('ambiguous', `Several windows show that scene. Use a number. ${open}`);
    throw new SessionError(
      'no-window',
      `There is no window${wanted === undefined ? '' : ` ${word(`${wanted}`)}`}. ${open}`,
    );
  }

  /** A whole window, or the part of it from one node down. */
  tree(ui: WindowDriver, budget: Budget, from?: NodeSnapshot): string[] {
    const snapshot = from ? ui.snapshot() : this.#remember(ui).snapshot;
    return [`${headingOf(ui)} generation=${snapshot.generation}`, ...formatSnapshot(snapshot, { ...budget, from })];
  }

  /** Every window, whole. */
  trees(budget: Budget): string[] {
    return [...this.#closed(), ...this.#app.windows.flatMap((ui) => this.tree(ui, budget))];
  }

  /** The windows that have closed, changed and opened since the caller was last told. */
  changes(budget: Budget = {}): string[] {
    const changed = (ui: WindowDriver): string[] => {
      const before = this.#seen.get(ui.id);
      if (!before) {
        const [heading, ...lines] = this.tree(ui, budget);
        return [`opened ${heading}`, ...lines];
      }
      if (before.snapshot.generation === ui.generation && before.heading === headingOf(ui)) return [];
      // The heading is given even with no lines below it, because it has the new generation.
      const { heading, snapshot } = this.#remember(ui);
      return [
        `changed ${heading} generation=${snapshot.generation}`,
        ...formatDelta(before.snapshot, snapshot, budget),
      ];
    };
    return [...this.#closed(), ...this.#app.windows.flatMap(changed)];
  }

  #closed(): string[] {
    const gone = [...this.#seen].filter(([id]) => !this.#app.windows.some((ui) => ui.id === id));
    for (const [id] of gone) this.#seen.delete(id);
    this.#recent = this.#recent.filter((id) => !gone.some(([each]) => each === id));
    return gone.map(([, { heading }]) => `closed ${heading}`);
  }

  #remember(ui: WindowDriver): Seen {
    const seen = { heading: headingOf(ui), snapshot: ui.snapshot() };
    if (!this.#seen.has(ui.id)) this.#touch(ui.id);
    this.#seen.set(ui.id, seen);
    return seen;
  }

  #touch(id: WindowId): void {
    this.#recent = [...this.#recent.filter((each) => each !== id), id];
  }
}

/** A title is no part of the tree, so it is redacted here. */
export function headingOf({ id, scene, title }: WindowDriver): string {
  return `window ${id} ${word(scene)} ${quote(redactText(title), DEFAULT_BUDGET.maxText)}`;
}
