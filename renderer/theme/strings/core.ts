export const CORE_STRINGS = {
  clear: 'Clear',
  close: 'Close',
  find: 'Find',
  findInWindow: 'Find in window',
  findPrevious: 'Previous match',
  findNext: 'Next match',
  findClose: 'Close find',
  findSearching: 'Searching…',
  findNoMatches: 'No matches',
  /** `isGrowing` means that the search is still finding more. */
  findCount: (ordinal: number, total: number, isGrowing: boolean): string =>
    `${ordinal.toLocaleString('en')} of ${total.toLocaleString('en')}${isGrowing ? '+' : ''}`,
  errorTitle: 'Something went wrong',
  errorRecovered: 'The window is as it was before the error, and the details are in the log.',
  errorAtStart: 'This window could not start. The details are in the log.',
  errorContinue: 'Continue',
  crashTitle: 'This window keeps crashing',
  crashExplanation:
    'It stopped several times in a row, so it was not started again. If you close it, what it had saved is set aside in the app’s data folder.',
  crashRetry: 'Try again',
};
