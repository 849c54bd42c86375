import type { EditClipboard } from '../renderer/automation/probe.ts';
import type { HostRuntimeDriver } from '../renderer/runtime/host-runtime-driver.ts';
import type { ServiceHandlers } from '../shared/host/host-service-bridge.ts';
import type { ClipboardContent } from '../shared/methods/clipboard.ts';

/** A headless app, whose text controls and `env.clipboard` share one clipboard. */
interface ClipboardOwner {
  clipboard: ClipboardContent;
}

export function memoryClipboardService(app: ClipboardOwner): ServiceHandlers {
  return {
    'clipboard.readText': () => app.clipboard.text ?? '',
    'clipboard.readHtml': () => app.clipboard.html,
    'clipboard.readImage': () => app.clipboard.image,
    'clipboard.writeText': (text) => void (app.clipboard = { text }),
    'clipboard.write': (content) => void (app.clipboard = content),
    'clipboard.clear': () => void (app.clipboard = {}),
  };
}

/** Stands in for the browser's cut, copy and paste in one window. */
export function clipboardEditor(app: ClipboardOwner, driver: HostRuntimeDriver): EditClipboard {
  return (intent) => {
    const text = intent === 'paste' ? app.clipboard.text : driver.runtime.selectedText();
    if (!text) return;
    if (intent !== 'paste') app.clipboard = { text };
    if (intent !== 'copy') driver.input({ type: 'insert-text', text: intent === 'cut' ? '' : text });
  };
}
