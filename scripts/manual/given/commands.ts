export interface Model {
  wraps: boolean;
  selected?: string;
}
export type Msg = { type: 'open' | 'wrap' | 'settings' | 'copy' };
