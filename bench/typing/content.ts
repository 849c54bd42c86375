const WORDS =
  `the of and to in is that it was for on are as with they at be this from have or by one had not but what all
were when we there can an your which their said if do will each about how up out them then she many some so these would other
into has more her two like him see time could make than first been its who now people made over did down only way find use may
water long little very after words called just where most know through back much before good new write our used too any day
same right look think also around another came come work three must because does part even place well such here take why things
help put years different away again off went old number great tell small every found still between name should home`.split(
    /\s/,
  );

/** Seeded prose of an exact length, in paragraphs of 60 to 80 words, so that all places in it are alike, or on one line. */
export function prose(length: number, { seed = 1, isOneLine = false } = {}): string {
  let state = seed;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  let text = '';
  while (text.length < length) {
    const words = Array.from({ length: 60 + below(21) }, () => WORDS[below(WORDS.length)]);
    text += words.join(' ') + (isOneLine ? ' ' : '.\n');
  }
  return text.slice(0, length);
}
