import type { Page } from '../../page.ts';
import { columnsPage } from './columns.ts';
import { editingPage } from './editing.ts';
import { livePage } from './live.ts';
import { treePage } from './tree.ts';

export const tablePages: readonly Page[] = [columnsPage, editingPage, treePage, livePage];
