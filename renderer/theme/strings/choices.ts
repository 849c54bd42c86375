export const CHOICE_STRINGS = {};
