export type Model = object;
export type Msg = never;
