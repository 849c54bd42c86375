export const CORE_STRINGS = { clear: 'Clear', close: 'Close' };
