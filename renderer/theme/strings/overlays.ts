export const OVERLAY_STRINGS = {};
