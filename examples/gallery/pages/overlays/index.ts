import type { Page } from '../../page.ts';
import { dialogPage } from './dialogs.ts';
import { menuPage } from './menus.ts';
import { popoverPage } from './popovers.ts';
import { toastPage } from './toasts.ts';

export const overlayPages: readonly Page[] = [dialogPage, popoverPage, menuPage, toastPage];
