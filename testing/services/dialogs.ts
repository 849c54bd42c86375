import type { Dialog, DialogScript } from '../../shared/automation/dialog-script.ts';
import { Cancelled } from '../../shared/errors.ts';
import { unread } from '../../shared/file-rules.ts';
import type { FileGrant } from '../../shared/files.ts';
import type { ServiceHandlers } from '../../shared/host/host-service-bridge.ts';
import type { MemoryFiles } from '../memory-files.ts';

/** Dialogs that a script answers. The paths that it gives become grants. */
export function scriptedDialogs(script: DialogScript, files: MemoryFiles): ServiceHandlers {
  const pick = (dialog: Dialog): [FileGrant, ...FileGrant[]] => {
    const [first, ...others] = script.pickFiles(dialog).map((path) => files.grant(path));
    if (!first) throw new Cancelled();
    return [first, ...others];
  };
  return {
    'dialogs.openFile': ({ title, multiple = false }) => pick({ kind: 'open', title, multiple }),
    'dialogs.openFolder': ({ title, multiple = false }) => pick({ kind: 'folder', title, multiple }),
    'dialogs.saveFile': ({ title, name = 'Untitled' }) => {
      const [file] = pick({ kind: 'save', title, name });
      return { file, version: unread(files.factsOf(files.pathOf(file))?.version) };
    },
    'dialogs.message': ({ title, message, detail, buttons = ['OK'], cancel }) => {
      const labels = cancel === undefined ? buttons : [...buttons, cancel];
      const index = script.pressButton({ kind: 'message', title, message, detail, buttons: labels });
      if (index === undefined || index === buttons.length) throw new Cancelled();
      return index;
    },
  };
}
