import { Menu } from 'electron';

/** Replaces Electron's default menu, which offers reload and DevTools. macOS needs these roles for its standard keys. */
export function installApplicationMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([
          { role: 'appMenu' },
          { role: 'fileMenu' },
          { role: 'editMenu' },
          { role: 'windowMenu' },
        ])
      : null,
  );
}
