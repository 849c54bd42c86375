export const STRUCTURE_STRINGS = {
  back: 'Back',
  breadcrumb: 'Breadcrumb',
  showWholePath: 'Show the whole path',
  statusBar: 'Status bar',
};
