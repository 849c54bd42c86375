import { INSPECTOR_SCENE } from '../../shared/automation/inspector/protocol.ts';
import { domOverlay } from '../hosts/automation/dom-overlay.ts';
import { extensionPrograms, pageExtensions } from '../runtime/extension.ts';
import { inspectedPage } from './inspector/page/inspected-page.ts';
import { pageServer } from './page-server.ts';

// A development build runs this before the app's `window.ts`.
// The page's server reads all that passes through the port which it gives on, so every other lane is split off first.
pageExtensions.push(inspectedPage(domOverlay), pageServer);
extensionPrograms.set(INSPECTOR_SCENE, async () => (await import('./inspector/ui/program.ts')).inspector);
