import { go } from 'fuzzysort';
import { Check } from 'lucide';
import { INTENTS, isIntent } from '../../../shared/commands.ts';
import type { Platform, TextRange } from '../../../shared/input.ts';
import type { ActionCommand } from '../../commands/action-command-map.ts';
import { graphemeEnd, graphemeStart } from '../../text/boundaries.ts';
import { shortcutLabel } from '../overlays/shortcut-label.ts';
import { type Choice, type Choices, type Listing, listingOf } from './listing.ts';

export interface CommandSearch {
  readonly query: string;
  readonly platform: Platform;
  /** The heading of the commands in the `app` menu. */
  readonly appMenu: string;
}

type Entry = Choice & { readonly menu: string | undefined };

/** The enabled commands: under their menus' titles while there is no query, and otherwise the matches, best first. */
export function searchCommands(
  commands: readonly ActionCommand<unknown>[],
  { query, platform, appMenu }: CommandSearch,
): Listing {
  const entries = commands.filter(({ enabled = true }) => enabled).map((command) => entryOf(command, platform));
  if (query.trim() === '') {
    const menus = new Map<string | undefined, Entry[]>([[undefined, []]]);
    for (const entry of entries) {
      if (!menus.has(entry.menu)) menus.set(entry.menu, []);
      menus.get(entry.menu)?.push(entry);
    }
    return listingOf(
      [...menus].flatMap(([menu, options]): Choices =>
        menu === undefined ? options : [{ label: menu === 'app' ? appMenu : menu, options }],
      ),
    );
  }
  const results = go(query, entries, { key: 'label', limit: 0, threshold: 0 });
  const matched = new Map<Choice, readonly number[]>(results.map(({ obj, indexes }) => [obj, indexes]));
  return { ...listingOf([...matched.keys()]), marksOf: (choice) => rangesOf(choice.label, matched.get(choice) ?? []) };
}

function entryOf(command: ActionCommand<unknown>, platform: Platform): Entry {
  const { id, checked } = command;
  const { label = id, shortcut, menu } = isIntent(id) ? { ...INTENTS[id], menu: 'Edit' } : command;
  const detail = shortcut === undefined ? undefined : shortcutLabel(shortcut, platform);
  return { value: id, label, menu, detail, icon: checked ? Check : undefined };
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
