const MINUTE = 60_000;
const UNITS = [
  ['year', 365 * 24 * 60 * MINUTE],
  ['month', 30 * 24 * 60 * MINUTE],
  ['week', 7 * 24 * 60 * MINUTE],
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

/** Such as `3 hours ago`. */
export function timeAgo(then: number, now: number): string {
  const unit = UNITS.find(([, length]) => now - then >= length);
  return unit ? new Intl.RelativeTimeFormat('en').format(-Math.floor((now - then) / unit[1]), unit[0]) : 'Just now';
}
