import * as remote from '@electron/remote/renderer/index.js';

// `casement dev --remote` adds this to the preload script. The global is the isolated world's, out of the page's reach.
Object.assign(globalThis, { remote });
console.info('For `remote`, choose "Electron Isolated Context" in the console\'s list of contexts.');
