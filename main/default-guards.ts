import { app, type Session } from 'electron';

/**
 * Changes what Electron allows unasked, for every session and page, those that the app's own main code makes included.
 * Setting a handler replaces the one that is set here.
 */
export function denyByDefault(): void {
  app.on('session-created', denyPermissions);
  app.on('web-contents-created', (_, contents) => contents.setWindowOpenHandler(() => ({ action: 'deny' })));
}

export function denyPermissions(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  session.setPermissionCheckHandler(() => false);
}
