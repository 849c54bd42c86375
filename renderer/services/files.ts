import type { FileContent, FileGrant, FileState, FileVersion, SaveTarget, WriteOptions } from '../../shared/files.ts';
import type { MethodInput } from '../../shared/services.ts';
import { hostTask, type ServiceTask } from '../runtime/service-task.ts';
import { subscription, type Subscription } from '../runtime/subscription.ts';

/** The part of the Environment that deals with dialogs and files. */
export interface FileServices {
  /** A dismissed dialog is `cancelled`. */
  readonly dialogs: {
    openFile(options?: MethodInput<'dialogs.openFile'>): ServiceTask<readonly FileGrant[]>;
    openFolder(options?: MethodInput<'dialogs.openFolder'>): ServiceTask<readonly FileGrant[]>;
    /** Only chooses a place. Pass the result to `files.write` as its options. */
    saveFile(options?: MethodInput<'dialogs.saveFile'>): ServiceTask<SaveTarget>;
    /** Gives the index of the button that was pressed. `cancel` labels one more, which dismisses the box. */
    message(options: MethodInput<'dialogs.message'>): ServiceTask<number>;
  };
  readonly files: {
    /** Reads UTF-8, or UTF-16 that has a byte order mark. */
    readText(file: FileGrant): ServiceTask<FileContent<string>>;
    readBytes(file: FileGrant): ServiceTask<FileContent<Uint8Array<ArrayBuffer>>>;
    /** Replaces a file atomically, and gives its new version. Text keeps the encoding that was read, or is UTF-8. It needs `fileWrites`. */
    write(file: FileGrant, content: string | Uint8Array, options?: WriteOptions): ServiceTask<FileVersion>;
    list(folder: FileGrant): ServiceTask<readonly FileGrant[]>;
    /** A grant for a name in a folder, which need not exist yet. */
    entry(folder: FileGrant, name: string): ServiceTask<FileGrant>;
    /** Shows a file in the system's file manager. */
    reveal(file: FileGrant): ServiceTask<void>;
  };
}

export const FILE_SERVICES: FileServices = {
  dialogs: {
    openFile: (options = {}) => hostTask('dialogs.openFile', options),
    openFolder: (options = {}) => hostTask('dialogs.openFolder', options),
    saveFile: (options = {}) => hostTask('dialogs.saveFile', options),
    message: (options) => hostTask('dialogs.message', options),
  },
  files: {
    readText: (file) => hostTask('files.readText', file),
    readBytes: (file) => hostTask('files.readBytes', file),
    write: (file, content, { version, overwrite } = {}) =>
      hostTask('fileWrites.write', { file, content, version, overwrite }),
    list: (folder) => hostTask('files.list', folder),
    entry: (folder, name) => hostTask('files.entry', { folder, name }),
    reveal: (file) => hostTask('files.reveal', file),
  },
};

/** Sends a message with the state of a file or folder, and then whenever it, or an entry of the folder, changes. */
export function watchFile<const Msg>(
  file: FileGrant,
  toMessage: (state: FileState) => Msg | undefined,
): Subscription<Msg> {
  return subscription<FileState, Msg>(
    `file:${file.id}`,
    (emit, { stream }) => stream(hostTask('files.watch', file), emit),
    toMessage,
  );
}
