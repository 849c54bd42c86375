import type { TreeNode, View } from 'casement';

export interface Message {
  id: number;
  text: string;
}
export interface Task {
  title: string;
}
export declare const model: {
  messages: Message[];
  steps: Task[];
  chosen: ReadonlySet<string>;
  nodes: TreeNode[];
  open: ReadonlySet<string>;
  file?: string;
};
export declare function messageView(message: Message): View;
export declare function stepId(step: Task): string;
