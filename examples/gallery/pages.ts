import type { Page } from './page.ts';
import { choicePages } from './pages/choices/index.ts';
import { controlPages, feedbackPages } from './pages/controls/index.ts';
import { drawingPages } from './pages/drawing/index.ts';
import { imagePages } from './pages/images/index.ts';
import { listPages } from './pages/lists/index.ts';
import { overlayPages } from './pages/overlays/index.ts';
import { structurePages } from './pages/structure/index.ts';
import { tablePages } from './pages/tables/index.ts';
import { textFieldPage, textPage } from './pages/text.ts';
import { webViewPage } from './pages/web-view.ts';

export const GROUPS: readonly { readonly title: string; readonly pages: readonly Page[] }[] = [
  { title: 'Basics', pages: [textPage, ...imagePages, ...drawingPages, webViewPage] },
  { title: 'Controls', pages: [...controlPages, textFieldPage, ...choicePages] },
  { title: 'Structure', pages: structurePages },
  { title: 'Data', pages: [...listPages, ...tablePages] },
  { title: 'Overlays', pages: overlayPages },
  { title: 'Feedback', pages: feedbackPages },
];

export const PAGES: readonly Page[] = GROUPS.flatMap(({ pages }) => pages);
