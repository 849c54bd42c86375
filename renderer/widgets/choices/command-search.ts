import { go, prepare, type Prepared, type Result } from 'fuzzysort';
import { Check } from 'lucide';
import { INTENTS, isIntent } from '../../../shared/commands.ts';
import type { Platform, TextRange } from '../../../shared/input.ts';
import type { ActionCommand } from '../../commands/action-command-map.ts';
import { graphemeEnd, graphemeStart } from '../../text/boundaries.ts';
import type { Strings } from '../../theme/strings.ts';
import { menuLabel } from '../../theme/strings/overlays.ts';
import { LastResults } from '../behavior/last-results.ts';
import { shortcutLabel } from '../overlays/shortcut-label.ts';
import { type Choice, type Choices, type Listing, listingOf } from './listing.ts';

interface CommandSearch {
  readonly query: string;
  readonly platform: Platform;
  readonly strings: Pick<Strings, 'applicationCommands' | 'menuLabels'>;
}

interface Entry extends Choice {
  readonly menu: string | undefined;
  /** Its label as the search reads it. Given a string, `fuzzysort` would keep this for as long as the page lives. */
  prepared?: Prepared;
}

const allEntries = new LastResults<readonly Entry[]>();
const listings = new LastResults<Listing>();

/** The enabled commands: under their menus' titles while there is no query, and otherwise the matches, best first. */
export function searchCommands(
  commands: readonly ActionCommand<unknown>[],
  { query, platform, strings }: CommandSearch,
): Listing {
  const entries = allEntries.get(commands, [platform, strings], () =>
    commands.filter(({ enabled = true }) => enabled).map((command) => entryOf(command, platform, strings)),
  );
  return listings.get(entries, [query], () => (query.trim() === '' ? byMenu(entries) : matching(entries, query)));
}

function byMenu(entries: readonly Entry[]): Listing {
  const menus = new Map<string | undefined, Entry[]>([[undefined, []]]);
  for (const entry of entries) {
    if (!menus.has(entry.menu)) menus.set(entry.menu, []);
    menus.get(entry.menu)?.push(entry);
  }
  return listingOf(
    [...menus].flatMap(([menu, options]): Choices => (menu === undefined ? options : [{ label: menu, options }])),
  );
}

function matching(entries: readonly Entry[], query: string): Listing {
  const key = (entry: Entry): Prepared => (entry.prepared ??= prepare(entry.label));
  const matches = new Map<Choice, Result>(
    go(query, entries, { key, limit: 0, threshold: 0 }).map((match) => [match.obj, match]),
  );
  // Reading `indexes` sorts them, so that is left to the rows that are shown.
  return {
    ...listingOf([...matches.keys()]),
    marksOf: (choice) => rangesOf(choice.label, matches.get(choice)?.indexes ?? []),
  };
}

function entryOf(command: ActionCommand<unknown>, platform: Platform, strings: CommandSearch['strings']): Entry {
  const { id, checked } = command;
  const {
    label = id,
    shortcut,
    menu,
    submenu = [],
  }: Partial<ActionCommand<unknown>> = isIntent(id)
    ? { ...INTENTS[id], label: menuLabel(INTENTS[id].label, strings), menu: 'Edit' }
    : command;
  const detail = shortcut === undefined ? undefined : shortcutLabel(shortcut, platform);
  return {
    value: id,
    label: [submenu, label].flat().join(': '),
    menu: menu === 'app' ? strings.applicationCommands : menu && menuLabel(menu, strings),
    checked,
    detail,
    icon: checked ? Check : undefined,
    prepared: undefined,
  };
}

/** Joins neighbours, and takes whole graphemes, because a change of style within one would break it up. */
function rangesOf(label: string, indexes: readonly number[]): TextRange[] {
  const ranges: TextRange[] = [];
  for (const index of indexes) {
    const start = graphemeStart(label, index);
    const from = start <= (ranges.at(-1)?.to ?? -1) ? (ranges.pop()?.from ?? start) : start;
    ranges.push({ from, to: graphemeEnd(label, start) });
  }
  return ranges;
}
