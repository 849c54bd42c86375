import type { Page } from '../../page.ts';
import { customWidgetPage } from './custom-widget.ts';
import { diagramPage } from './diagram.ts';
import { shapesPage } from './shapes.ts';

export const drawingPages: readonly Page[] = [shapesPage, diagramPage, customWidgetPage];
