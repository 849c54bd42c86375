import type { View } from 'casement';

export interface Model {
  isEditing: boolean;
  isOpen: boolean;
  lastFile: string;
}
export type Msg = { type: 'open' | 'reopen' };
export declare const model: Model;
export declare const nameField: View, ownerField: View, boldButton: View, content: View;
