import { Cancelled, ServiceError } from '../../../shared/errors.ts';
import { unread } from '../../../shared/file-rules.ts';
import type { FileGrant } from '../../../shared/files.ts';
import type { ServiceHandlers } from '../../../shared/host/host-service-bridge.ts';
import type { FileDragInput } from '../../../shared/input.ts';
import type { MethodInput } from '../../../shared/services.ts';
import { picking } from './browser-errors.ts';
import { type Grants, versionOf } from './grants.ts';

type Filters = MethodInput<'dialogs.openFile'>['filters'];

/** The File System Access API, which only Chromium has. */
interface Pickers {
  showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
  showDirectoryPicker?(): Promise<FileSystemDirectoryHandle>;
}

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

const browser = globalThis as Pickers;

export function canWriteFiles(): boolean {
  return browser.showSaveFilePicker !== undefined;
}

/** The browser's pickers. It shows one only just after the user has done something, and otherwise the call is `denied`. */
export function webPickers(grants: Grants): ServiceHandlers {
  return {
    async 'dialogs.openFile'({ filters, multiple = false }) {
      const picked = await picking<(FileSystemHandle | File)[]>(
        () => browser.showOpenFilePicker?.({ multiple, types: typesOf(filters) }) ?? pickCopies(filters, multiple),
      );
      return Promise.all(picked.map((each) => grants.addPicked(each)));
    },
    async 'dialogs.openFolder'() {
      return [await grants.addPicked(await picking(() => browser.showDirectoryPicker?.() ?? lacks('folder')))];
    },
    async 'dialogs.saveFile'({ filters, name }) {
      const options = { suggestedName: name, types: typesOf(filters) };
      const file = await grants.addPicked(await picking(() => browser.showSaveFilePicker?.(options) ?? lacks('save')));
      // The browser has already made the file.
      return { file, version: unread(versionOf(await grants.read(file))) };
    },
  };
}

/** Turns dropped files into grants. Left alone, the browser would leave the app to show the file. */
export function grantDrops(grants: Grants, send: (drop: FileDragInput) => void): void {
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    // The items are empty once the event is over, so both forms are asked for now.
    const granting = [...event.dataTransfer.items].map(async (item: DroppedItem): Promise<FileGrant[]> => {
      const copy = item.getAsFile();
      if (!copy) return [];
      return [await grants.addPicked((await item.getAsFileSystemHandle?.().catch(() => null)) ?? copy)];
    });
    const { clientX: x, clientY: y } = event;
    void Promise.all(granting).then((files) => send({ type: 'file-drop', x, y, files: files.flat() }));
  });
}

function lacks(picker: string): never {
  throw new ServiceError('unavailable', `This browser has no ${picker} picker.`);
}

function suffixesOf(extensions: readonly string[]): string[] {
  return extensions.filter((extension) => extension !== '*').map((extension) => `.${extension}`);
}

/** The browser adds "All files" itself. */
function typesOf(filters: Filters = []): object[] {
  return filters.flatMap(({ name, extensions }) => {
    const suffixes = suffixesOf(extensions);
    return suffixes.length === 0 ? [] : { description: name, accept: { 'application/x-casement': suffixes } };
  });
}

function pickCopies(filters: Filters = [], multiple: boolean): Promise<File[]> {
  const extensions = filters.flatMap((filter) => filter.extensions);
  const accept = extensions.includes('*') ? '' : suffixesOf(extensions).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, accept });
  return new Promise((resolve, reject) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => reject(new Cancelled()));
    // Unlike `click`, this throws when it is refused.
    input.showPicker();
  });
}
