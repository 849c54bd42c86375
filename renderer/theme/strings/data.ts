export const DATA_STRINGS = {};
