export const CONTROL_STRINGS = {};
