/** How many items two sequences share at their start and, beyond that, at their end. It compares `block` at a time while it can. */
export function sharedEnds(
  beforeLength: number,
  afterLength: number,
  matches: (inBefore: number, inAfter: number, length: number) => boolean,
  block: number,
): { head: number; tail: number } {
  const shorter = Math.min(beforeLength, afterLength);
  let head = 0;
  let tail = 0;
  for (const step of [block, 1]) while (head + step <= shorter && matches(head, head, step)) head += step;
  for (const step of [block, 1]) {
    while (head + tail + step <= shorter && matches(beforeLength - tail - step, afterLength - tail - step, step))
      tail += step;
  }
  return { head, tail };
}
