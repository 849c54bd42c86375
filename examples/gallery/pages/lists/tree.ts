import { every, moveNodes, row, tree, type TreeNode } from 'casement';
import { Cloud, FileCode, FileText, Folder, Lock } from 'lucide';
import { definePage } from '../../page.ts';
import { framed } from './frame.ts';

const file = (key: string): TreeNode => ({ key, label: key, icon: key.endsWith('.md') ? FileText : FileCode });
const folder = (key: string, children: TreeNode[]): TreeNode => ({ key, label: key, icon: Folder, children });

const FILES: readonly TreeNode[] = [
  folder('docs', [file('guide.md'), file('reference.md')]),
  folder('src', [folder('widgets', [file('button.ts'), file('list.ts')]), file('app.ts'), file('main.ts')]),
  { key: 'remote', label: 'remote', icon: Cloud, children: 'unloaded' },
  { key: 'secrets', label: 'secrets', icon: Lock, disabled: true },
  file('README.md'),
];

let shelves: readonly TreeNode[] | undefined;

/** Made when the page is first shown. */
function warehouse(): readonly TreeNode[] {
  return (shelves ??= Array.from({ length: 100 }, (_, shelf) => ({
    key: `${shelf}`,
    label: `Shelf ${shelf + 1}`,
    detail: '999',
    children: Array.from({ length: 999 }, (__, box) => ({ key: `${shelf}-${box}`, label: `Box ${box + 1}` })),
  })));
}

function withRemoteFiles(nodes: readonly TreeNode[]): TreeNode[] {
  return nodes.map((node) =>
    node.children === 'unloaded'
      ? { ...node, children: [file('server.ts'), file('notes.md')] }
      : { ...node, children: node.children && withRemoteFiles(node.children) },
  );
}

interface Model {
  readonly files: readonly TreeNode[];
  readonly open: ReadonlySet<string>;
  readonly chosen: ReadonlySet<string>;
  readonly isLoading: boolean;
  readonly openShelves: ReadonlySet<string>;
  readonly box: string;
}

export const treePage = definePage<Model>({
  id: 'tree',
  title: 'Tree',
  summary: 'Branches that open, load when they are needed, and take what is dragged into them.',
  initial: {
    files: FILES,
    open: new Set(['src', 'widgets']),
    chosen: new Set(['list.ts']),
    isLoading: false,
    openShelves: new Set(['2']),
    box: '2-1',
  },
  states: { loading: { open: new Set(['docs', 'remote']), chosen: new Set(['guide.md', 'reference.md']) } },
  subscriptions: ({ isLoading, files }) =>
    isLoading ? [every('remote', 800, () => ({ isLoading: false, files: withRemoteFiles(files) }))] : [],
  view: ({ files, open, chosen, openShelves, box }) =>
    row({ gap: 'l' }, [
      framed(
        'Files',
        374,
        tree({
          id: 'files',
          label: 'Files',
          grow: 1,
          nodes: files,
          expanded: { value: open, onChange: (keys) => ({ open: keys }) },
          selection: { multiple: true, value: chosen, onChange: (keys) => ({ chosen: keys }) },
          onLoad: () => ({ isLoading: true }),
          onMove: (move) => ({ files: moveNodes(files, move) }),
        }),
      ),
      framed(
        '100,000 nodes',
        374,
        tree({
          id: 'warehouse',
          label: 'Warehouse',
          grow: 1,
          nodes: warehouse(),
          expanded: { value: openShelves, onChange: (keys) => ({ openShelves: keys }) },
          selection: { value: box, onChange: (key) => ({ box: key }) },
        }),
      ),
    ]),
});
