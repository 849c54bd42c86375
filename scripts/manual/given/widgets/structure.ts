import type { View } from 'casement';

export interface Order {
  id: string;
  name: string;
}
export declare const model: { file: 'notes'; open: 'export'[]; width: number; mailbox: 'inbox'; opened: Order[] };
export declare const home: Crumb, project: Crumb, file: Crumb;
export type Crumb = { value: string; label: string };
export declare function onChange(width: number): { type: 'resize' };
export declare function contentOf(name: string): View;
export declare function orders(of: typeof model): View;
export declare function details(order: Order): View;
export declare const menu: View,
  cancel: View,
  save: View,
  body: View,
  exporting: View,
  files: View,
  editor: View,
  nameLabel: View,
  nameField: View,
  browse: View,
  help: View,
  undo: View,
  redo: View,
  mode: View,
  filter: View,
  print: View;
