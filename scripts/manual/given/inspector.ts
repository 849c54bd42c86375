export declare function secret(variable: string): string;
