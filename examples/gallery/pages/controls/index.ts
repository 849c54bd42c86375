import type { Page } from '../../page.ts';
import { buttonPage, linkPage } from './buttons.ts';
import { checkboxPage, radioPage, segmentedPage, switchPage } from './checks.ts';
import { badgePage, bannerPage, progressPage, statesPage } from './feedback.ts';
import { dropZonePage, fileImportPage } from './files.ts';
import { formFieldPage, sliderPage } from './forms.ts';

export const controlPages: readonly Page[] = [
  buttonPage,
  linkPage,
  checkboxPage,
  switchPage,
  radioPage,
  segmentedPage,
  sliderPage,
  formFieldPage,
  dropZonePage,
  fileImportPage,
];

export const feedbackPages: readonly Page[] = [progressPage, badgePage, bannerPage, statesPage];
