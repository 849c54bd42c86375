/** What every contender shows. In both scenes the button `next` adds one to the count in `count`. */
export const SCENES = ['counter', 'form'] as const;

export type SceneName = (typeof SCENES)[number];

export const WINDOW = { width: 1280, height: 800 };

export const FIELDS = ['Customer', 'Street', 'City', 'Country', 'Product', 'Quantity', 'Price', 'Note'];

export const ROW_COUNT = 100_000;

export const countText = (count: number): string => `Count: ${count}`;

export const cellText = (field: string, row: number): string => `${field} ${row + 1}`;

/** In the form, each step selects another of the rows that are on screen, and fills the fields from it. */
export const selectedRow = (count: number): number => count % 19;
