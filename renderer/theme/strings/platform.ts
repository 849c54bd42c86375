export const PLATFORM_STRINGS = {
  webViewUnavailable: 'Web pages are unavailable here',
  webViewNoHost: 'Only the desktop app can show this page.',
  webViewFailed: 'The page could not be loaded',
  webViewCrashed: 'The page has stopped working',
};
