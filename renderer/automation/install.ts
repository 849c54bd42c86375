import { pageExtensions } from '../runtime/extension.ts';
import { pageServer } from './page-server.ts';

// A development build runs this before the app's `window.ts`.
pageExtensions.push(pageServer);
