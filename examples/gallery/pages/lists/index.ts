import type { Page } from '../../page.ts';
import { dragPage } from './drag-and-drop.ts';
import { listBoxPage } from './list-box.ts';
import { treePage } from './tree.ts';
import { virtualListPage } from './virtual-list.ts';

export const listPages: readonly Page[] = [virtualListPage, listBoxPage, treePage, dragPage];
