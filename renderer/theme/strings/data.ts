const count = (value: number): string => value.toLocaleString('en');

export const DATA_STRINGS = {
  tableRowsSelected: (rows: number): string => `${count(rows)} rows selected`,
  tableCellsSelected: (rows: number, columns: number): string => `${count(rows)} by ${count(columns)} cells selected`,
  tableSortRank: (rank: number, total: number): string => `Sort key ${rank} of ${total}`,
  tableColumnMenu: (column: string): string => `${column} column`,
  tablePinColumn: 'Pin column',
  tableUnpinColumn: 'Unpin column',
  tableMoveColumnBack: 'Move back',
  tableMoveColumnForward: 'Move forward',
  tableHideColumn: 'Hide column',
  tableShowColumn: (column: string): string => `Show ${column}`,
  tableShowAllColumns: 'Show all columns',
  tableNotCopied: (reason: string): string => `Nothing was copied. ${reason}`,
  tableNotChanged: (reason: string): string => `Nothing was changed. ${reason}`,
  tableStillLoading: 'Some of the rows have not loaded yet. Try again in a moment.',
  tableTooManyRows: (limit: number): string => `Select at most ${count(limit)} rows.`,
  tableTooMuchText: (limit: number): string => `The limit is ${count(limit)} characters.`,
  tableNoRoom: (rows: number, columns: number): string => `${count(rows)} by ${count(columns)} cells do not fit here.`,
  tableReadOnly: 'This cell cannot be edited.',
  tableCellProblem: (column: string, row: number, problem: string): string =>
    `${column}, row ${count(row)}: ${problem}`,
};
