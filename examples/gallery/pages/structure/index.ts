import type { Page } from '../../page.ts';
import { statusBarPage, toolbarPage } from './bars.ts';
import { accordionPage, cardPage, tabsPage } from './containers.ts';
import { gridLayoutPage, scrollPage, splitPanesPage } from './layout.ts';
import { breadcrumbPage, routerStackPage, sidebarPage } from './navigation.ts';

export const structurePages: readonly Page[] = [
  cardPage,
  tabsPage,
  accordionPage,
  splitPanesPage,
  gridLayoutPage,
  scrollPage,
  toolbarPage,
  statusBarPage,
  sidebarPage,
  breadcrumbPage,
  routerStackPage,
];
