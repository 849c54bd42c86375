import type { ServiceResult } from 'casement';

export type Model = { text: string };
export type Msg = { type: 'paste' } | { type: 'pasted'; result: ServiceResult<string> };
