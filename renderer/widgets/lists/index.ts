export {
  clickGesture,
  type Gesture,
  isSelected,
  type ItemKey,
  keyGesture,
  type KeySelection,
  moveGesture,
  proposeSelection,
} from '../behavior/selection.ts';
export { listBox, type ListBoxProps } from './list-box.ts';
export type { ItemState, ScrollToItem, Sequence } from './list-props.ts';
export { reorder, type Reorder } from './reorder.ts';
export { moveNodes, type TreeMove } from './tree-moves.ts';
export type { TreeNode } from './tree-rows.ts';
export { tree, type TreeProps } from './tree.ts';
export { virtualList, type VirtualListProps } from './virtual-list.ts';
