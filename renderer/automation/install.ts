import { INSPECTOR_SCENE } from '../../shared/automation/inspector/protocol.ts';
import { domOverlay } from '../hosts/automation/dom-overlay.ts';
import { extensionPrograms, pageExtensions } from '../runtime/extension.ts';
import { inspectedPage } from './inspector/page/inspected-page.ts';
import { pageServer } from './page-server.ts';

// A development build runs this before the app's `window.ts`.
pageExtensions.push(pageServer, inspectedPage(domOverlay));
extensionPrograms.set(INSPECTOR_SCENE, async () => (await import('./inspector/ui/program.ts')).inspector);
