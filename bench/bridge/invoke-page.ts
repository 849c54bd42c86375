import { exposeWorkloads } from './workloads.ts';

declare const echo: <Value>(value: Value) => Promise<Value>;

exposeWorkloads({ small: echo, large: echo });
