import { CORE_STRINGS } from './strings/core.ts';
import { CHOICE_STRINGS } from './strings/choices.ts';
import { CONTROL_STRINGS } from './strings/controls.ts';
import { DATA_STRINGS } from './strings/data.ts';
import { LIST_STRINGS } from './strings/lists.ts';
import { OVERLAY_STRINGS } from './strings/overlays.ts';
import { PLATFORM_STRINGS } from './strings/platform.ts';
import { STRUCTURE_STRINGS } from './strings/structure.ts';

/** All that the built-in widgets say, in English. */
export const STRINGS = {
  ...CORE_STRINGS,
  ...CONTROL_STRINGS,
  ...CHOICE_STRINGS,
  ...STRUCTURE_STRINGS,
  ...OVERLAY_STRINGS,
  ...DATA_STRINGS,
  ...LIST_STRINGS,
  ...PLATFORM_STRINGS,
};

export type Strings = Readonly<typeof STRINGS>;
