export declare const model: {
  isSaving: boolean;
  isBold: boolean;
  page: string;
  syncs: boolean;
  plan?: 'free' | 'team';
  email: string;
  error?: string;
};
export declare const gain: number;
export declare function onChange(value: number | string): { type: 'changed' };
