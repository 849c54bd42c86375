export const PLATFORM_STRINGS = {
  webViewUnavailable: 'Web pages are unavailable here',
  webViewFailed: 'The page could not be loaded',
  webViewCrashed: 'The page has stopped working',
};
