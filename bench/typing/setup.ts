/** Those of Workbench's notes. */
export const WINDOW = { width: 820, height: 720 } as const;
export const EDITOR_AREA = { x: 0, y: 56, width: 820, height: 632 } as const;
export const EDITOR_FONT = '15px/24px "Inter Variable"';
