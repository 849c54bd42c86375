import * as z from 'zod/mini';
import { menuItems } from '../commands.ts';
import { answers } from './method.ts';

/** The runtime makes these calls itself. The host reports a choice by calling the page. */
export const MENU_METHODS = {
  'page.setMenu': answers<void>()(menuItems),
  'page.showMenu': answers<void>()(z.object({ items: menuItems, x: z.number(), y: z.number() })),
};
