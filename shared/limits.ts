const MIB = 1024 * 1024;

export const MAX_IMAGE_BYTES = 64 * MIB;

/** What one window may ask of the host and of its runtime. docs/limits.md explains each. */
export const LIMITS = {
  /** A longer batch is sent as several messages, between which the host serves other windows. */
  entriesPerMessage: 1000,
  bytesPerCall: 128 * MIB,
  valuesPerCall: 2_000_000,
  depth: 256,
  pendingCalls: 30_000,
  pendingBytes: 512 * MIB,
  /** Credit is spent on each value of an input and on each entry of a message, and comes back with time. */
  credit: 8_000_000,
  creditPerSecond: 4_000_000,
  creditPerEntry: 40,
  /** How far a channel's handler may get ahead of the page. */
  unhandledItems: 100_000,
  /** How long a channel's handler may give neither an answer nor an item, unless the channel says otherwise. */
  channelSilenceMs: 60_000,
  /** How much of a password the host is told, to keep it out of its log. */
  secretLength: 16_384,
  windows: 200,
  /** Actions that one action leads to, through watchers that dispatch as they hear. */
  storeEchoes: 2000,
  /** Effects and new subscriptions with no turn of the event loop between them. */
  effectsInARow: 100_000,
  /** Builds and layouts for one frame. A real tree settles in three. */
  settleRounds: 100,
  /** Yoga's stack overflows, and corrupts its memory, between 400 and 600. */
  viewDepth: 256,
  /** Containers within each other whose width follows from their content. Past about eight, each doubles Yoga's work. */
  unsizedContainers: 16,
  nodes: 100_000,
} as const;
