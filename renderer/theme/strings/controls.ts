export const CONTROL_STRINGS = {
  loading: 'Loading…',
  failure: 'Something went wrong',
  retry: 'Try again',
  dismiss: 'Dismiss',
  /** The names of a banner's icons. */
  toneInfo: 'Information',
  toneSuccess: 'Success',
  toneWarning: 'Warning',
  toneDanger: 'Error',
  /** What `fileImportPanel` says. */
  importList: 'Files',
  importRemove: 'Remove',
  importWaiting: 'Waiting',
  importRunning: 'Importing…',
  importDone: 'Imported',
  importFailed: 'Failed',
};
