/** The most characters in the JSON of a message to or from a web view's page. */
export const MAX_WEB_MESSAGE_LENGTH = 1024 * 1024;

/** The IPC channel between main and a web view's preload script. */
export const WEB_MESSAGE = 'casement:web-message';

/** Where web views find the app's `web` folder. It is no origin of the app's own pages. */
export const BUNDLED_ORIGIN = 'casement://web';
