import { dropZone, type FileGrant, type FileImport, fileImportPanel, text } from 'casement';
import { definePage, section, sections } from '../../page.ts';

const NO_DIALOG = 'An app would open a dialog now.';

export const dropZonePage = definePage({
  id: 'drop-zone',
  title: 'Drop zone',
  summary: 'Lights up under dragged files, and is a button for those who do not drag.',
  initial: { news: 'Nothing has been dropped.' },
  view: ({ news }) =>
    sections([
      section(
        'Ready',
        [
          dropZone({
            id: 'drop.zone',
            label: 'Drop files here',
            description: 'Or click to browse',
            onFileDrop: (files) => ({ news: files.map(({ name }) => name).join(', ') }),
            onBrowse: { news: NO_DIALOG },
          }),
          text({ role: 'status', color: 'muted' }, news),
        ],
        { stacked: true },
      ),
      section(
        'Disabled',
        [dropZone({ label: 'Uploads are paused', disabled: true, onFileDrop: () => ({}), onBrowse: {} })],
        { stacked: true },
      ),
    ]),
});

const sample = (name: string): FileGrant => ({ id: name, name });

const SAMPLES: readonly FileImport[] = [
  { file: sample('customers.csv'), status: 'done' },
  { file: sample('orders.csv'), status: 'importing', progress: 0.6 },
  { file: sample('returns.csv'), status: 'waiting' },
  { file: sample('logo.png'), status: 'failed', message: 'This is not a table.' },
];

export const fileImportPage = definePage({
  id: 'file-import',
  title: 'File import',
  summary: 'A drop zone, with each file’s progress or outcome.',
  initial: { imports: SAMPLES },
  view: ({ imports }) =>
    fileImportPanel({
      id: 'import',
      label: 'Drop tables here',
      description: 'Or click to bring back the samples',
      imports,
      onFileDrop: (files) => ({
        imports: [
          ...imports.filter(({ file }) => !files.some(({ id }) => id === file.id)),
          ...files.map((file): FileImport => ({ file, status: 'waiting' })),
        ],
      }),
      onBrowse: { imports: SAMPLES },
      onRemove: ({ id }) => ({ imports: imports.filter(({ file }) => file.id !== id) }),
    }),
});
