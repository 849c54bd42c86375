import { FindQuery } from '../../find/query.ts';
import { LastResults } from '../behavior/last-results.ts';
import { type Choice, type Choices, type Listing, listingOf } from './listing.ts';

/** What a combobox shows for a text. */
export interface Filtered {
  readonly listing: Listing;
  /** The option that the text most likely means: the one that it spells, else the first that it starts, else the first. */
  readonly best: Choice | undefined;
  readonly isExact: boolean;
}

const answers = new LastResults<Filtered>();

/** The options whose labels hold a text, whatever its case and accents. With `keepsAll` it only marks and ranks them. */
export function filterChoices(options: Choices, typed: string, keepsAll: boolean): Filtered {
  const text = typed.trim();
  if (text === '') return { listing: listingOf(options), best: undefined, isExact: false };
  return answers.get(options, [text, keepsAll], () => search(options, text, keepsAll));
}

function search(options: Choices, text: string, keepsAll: boolean): Filtered {
  const query = new FindQuery(text);
  let best: Choice | undefined;
  let bestRank = -1;
  const keeps = (choice: Choice): boolean => {
    const [match] = query.rangesIn(choice.label);
    if (!match && !keepsAll) return false;
    const rank = choice.label === text ? 3 : match?.from !== 0 ? 0 : match.to === choice.label.length ? 2 : 1;
    if (rank > bestRank && !choice.disabled) [best, bestRank] = [choice, rank];
    return true;
  };
  const kept = options.flatMap((entry): Choices =>
    'options' in entry ? [{ ...entry, options: entry.options.filter(keeps) }] : keeps(entry) ? [entry] : [],
  );
  const listing: Listing = { ...listingOf(kept), marksOf: ({ label }) => query.rangesIn(label).slice(0, 1) };
  return { listing, best, isExact: bestRank >= 2 };
}
