import { mainExtensions } from '../extension.ts';
import { appHandlers } from './app-handlers.ts';
import { openChannel } from './channel-server.ts';
import { installInspector } from './inspector/install-inspector.ts';
import { PageLinks } from './page-links.ts';

// A development build runs this before the app's `main.ts`.
mainExtensions.push((context, ready) => {
  const pages = new PageLinks(context.owners);
  void ready.then(() => openChannel(appHandlers(context, pages)));
}, installInspector);
