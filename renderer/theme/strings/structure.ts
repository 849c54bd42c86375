export const STRUCTURE_STRINGS = {};
