import { clamp } from '../../../shared/geometry.ts';
import type { Highlight, Overlay, PickListener } from '../../automation/inspector/page/overlay.ts';

const CAPTION_HEIGHT = 22;
const GAP = 4;
const SWALLOWED = ['mousedown', 'mouseup', 'mousemove', 'click', 'dblclick', 'auxclick', 'contextmenu'] as const;

const HIGHLIGHT_STYLE = `
  :host {
    position: fixed;
    box-sizing: border-box;
    pointer-events: none;
    forced-color-adjust: none;
    background: #5a61e029;
    border: 2px solid #5a61e0;
    outline: 1px solid #ffffffb3;
    border-radius: 3px;
  }
  span {
    position: fixed;
    box-sizing: border-box;
    max-width: 100vw;
    padding: 0 8px;
    border-radius: 5px;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
    font: 500 12px/${CAPTION_HEIGHT}px 'Inter Variable', sans-serif;
    color: #ffffff;
    background: #434ac4;
  }`;

/** A drag region would keep the pointer from the page. */
const PICKING_STYLE = '#casement, #casement * { cursor: crosshair !important; app-region: no-drag !important; }';

/** The inspector's marks on a page. They lie outside the shadow, and neither screen readers nor locators find them. */
export const domOverlay: Overlay = { highlight, capturePointer };

function highlight(): Highlight {
  const box = document.createElement('casement-highlight');
  const caption = document.createElement('span');
  const inside = box.attachShadow({ mode: 'closed' });
  inside.adoptedStyleSheets = [sheetOf(HIGHLIGHT_STYLE)];
  inside.append(caption);
  box.ariaHidden = 'true';
  return {
    show({ x, y, width, height }, text) {
      if (!box.isConnected) document.body.append(box);
      Object.assign(box.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      caption.textContent = text;
      const top = y >= CAPTION_HEIGHT + GAP ? y - CAPTION_HEIGHT - GAP : y + height + GAP;
      caption.style.top = `${clamp(top, 0, innerHeight - CAPTION_HEIGHT)}px`;
      caption.style.left = `${clamp(x, 0, innerWidth - caption.offsetWidth)}px`;
    },
    hide: () => box.remove(),
  };
}

function capturePointer(listener: PickListener): () => void {
  const releasing = new AbortController();
  const options = { capture: true, signal: releasing.signal };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const pointed = (event: MouseEvent): void => {
    swallow(event);
    const point = { x: event.clientX, y: event.clientY };
    if (event.type === 'mousemove') listener.moved(point);
    // It is the last event of a press, so none is left over for the app.
    else if (event.type === 'click') listener.ended(point);
  };
  const pressed = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    swallow(event);
    listener.ended(undefined);
  };
  for (const type of SWALLOWED) addEventListener(type, pointed, options);
  addEventListener('keydown', pressed, options);
  document.documentElement.addEventListener('mouseleave', () => listener.moved(undefined), {
    signal: releasing.signal,
  });

  const sheet = sheetOf(PICKING_STYLE);
  document.adoptedStyleSheets.push(sheet);
  return () => {
    releasing.abort();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  };
}

/** The page's policy allows no `<style>`. */
function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
