import '@fontsource-variable/inter/wght.css';
import './grid-page.css';

/** Builds a toolbar and a status bar of the same size as Workbench's, and gives the area between them. */
export function buildFrame(status: string): HTMLElement {
  const container = document.createElement('main');
  document.body.append(
    Object.assign(document.createElement('header'), { textContent: document.title }),
    container,
    Object.assign(document.createElement('footer'), { textContent: status }),
  );
  return container;
}
