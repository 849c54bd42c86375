/** The size of a column or a row: pixels, a share of the free room, or that of its content. */
export type Track = number | `${number}fr` | 'auto';

/** Some neighbouring tracks, counted from 0. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/** What a cell asks for. `column` and `row` count from 1. */
export interface Placing {
  readonly column?: number;
  readonly row?: number;
  readonly columnSpan?: number;
  readonly rowSpan?: number;
}

export interface Area {
  readonly columns: Span;
  readonly rows: Span;
}

const MAX_ROWS = 10_000;

const shareOf = (track: Track | undefined): number =>
  typeof track === 'string' && track.endsWith('fr') ? Number(track.slice(0, -2)) : 0;

const sum = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

function indexesOf({ start, count }: Span): number[] {
  const indexes = [start];
  while (indexes.length < count) indexes.push(start + indexes.length);
  return indexes;
}

/** Throws unless a track is one of the three kinds, and has a size. */
export function checkTrack(track: Track): void {
  const isValid = typeof track === 'number' ? track >= 0 : track === 'auto' || shareOf(track) > 0;
  if (!isValid || track === Infinity || shareOf(track) === Infinity)
    throw new RangeError(`A grid cannot have the track ${track}. Use pixels, a share such as "1fr", or "auto".`);
}

/** Gives each cell its area: first those that name both a column and a row, and then the rest in reading order. */
export function placeCells(cells: readonly Placing[], columnCount: number): Area[] {
  const taken = new Set<number>();
  const slotsOf = ({ columns, rows }: Area): number[] => {
    const slots: number[] = [];
    for (const row of indexesOf(rows)) for (const column of indexesOf(columns)) slots.push(row * columnCount + column);
    return slots;
  };
  const areaAt = ({ columnSpan = 1, rowSpan = 1 }: Placing, column: number, row: number): Area => ({
    columns: { start: column, count: columnSpan },
    rows: { start: row, count: rowSpan },
  });
  const take = (area: Area): Area => {
    for (const slot of slotsOf(area)) taken.add(slot);
    return area;
  };

  for (const cell of cells) checkCell(cell, columnCount);
  const fixed = cells.map((cell) =>
    cell.column && cell.row ? take(areaAt(cell, cell.column - 1, cell.row - 1)) : undefined,
  );
  let cursor = 0;
  return cells.map((cell, index) => {
    if (fixed[index]) return fixed[index];
    for (let slot = cell.row ? (cell.row - 1) * columnCount : cursor; ; slot++) {
      const [column, row] = [slot % columnCount, Math.floor(slot / columnCount)];
      if (cell.row && row >= cell.row)
        throw new RangeError(`Row ${cell.row} of a grid has no room left for cell ${index + 1}.`);
      const area = areaAt(cell, column, row);
      const fits = column + area.columns.count <= columnCount && (cell.column ?? column + 1) === column + 1;
      if (!fits || slotsOf(area).some((each) => taken.has(each))) continue;
      if (!cell.row) cursor = slot;
      return take(area);
    }
  });
}

function checkCell({ column = 1, row = 1, columnSpan = 1, rowSpan = 1 }: Placing, columnCount: number): void {
  checkCount('column', column);
  checkCount('row', row);
  checkCount('columnSpan', columnSpan);
  checkCount('rowSpan', rowSpan);
  if (column - 1 + columnSpan > columnCount)
    throw new RangeError(`A cell reaches column ${column - 1 + columnSpan} of a grid that has ${columnCount}.`);
  if (row - 1 + rowSpan > MAX_ROWS)
    throw new RangeError(`A cell reaches row ${row - 1 + rowSpan} of a grid, past the limit of ${MAX_ROWS}.`);
}

function checkCount(name: keyof Placing, value: number): void {
  if (!Number.isInteger(value) || value < 1) throw new RangeError(`A grid cell's ${name} is ${value}. Count from 1.`);
}

/**
 * The length of each track. `need` gives the length that a cell's content would like. In infinite room, shares are as
 * large as their content needs. With `squeezes`, the longest `auto` tracks give way when there is too little room.
 */
export function sizeTracks(
  tracks: readonly Track[],
  spans: readonly Span[],
  need: (cell: number) => number,
  { room, gap, squeezes }: { readonly room: number; readonly gap: number; readonly squeezes: boolean },
): number[] {
  const lengths = tracks.map((track) => (typeof track === 'number' ? track : 0));
  const lack = (cell: number, span: Span): number => need(cell) - lengthOf(lengths, span, gap);
  const shares = tracks.map(shareOf);
  const sharesIn = (span: Span): number => lengthOf(shares, span, 0);

  for (const [cell, span] of [...spans.entries()].toSorted(([, a], [, b]) => a.count - b.count)) {
    const autos = indexesOf(span).filter((index) => tracks[index] === 'auto');
    // A cell that also lies in a share takes what it lacks from there.
    if (autos.length === 0 || sharesIn(span) > 0) continue;
    const extra = Math.max(0, lack(cell, span)) / autos.length;
    for (const index of autos) lengths[index] = (lengths[index] ?? 0) + extra;
  }

  const free = room - sum(lengths) - gap * (tracks.length - 1);
  if (free < 0) return squeezes ? squeezed(tracks, lengths, -free) : lengths;
  const unit =
    room === Infinity
      ? spans.reduce(
          (most, span, cell) => (sharesIn(span) > 0 ? Math.max(most, lack(cell, span) / sharesIn(span)) : most),
          0,
        )
      : free / (sum(shares) || 1);
  return lengths.map((length, index) => length + unit * shareOf(tracks[index]));
}

/** Cuts the longest `auto` tracks down to one length, so that short ones do not wrap for the sake of long ones. */
function squeezed(tracks: readonly Track[], lengths: readonly number[], excess: number): number[] {
  const autos = lengths.filter((_, index) => tracks[index] === 'auto').toSorted((a, b) => a - b);
  let left = Math.max(0, sum(autos) - excess);
  let limit = Infinity;
  for (const [index, length] of autos.entries()) {
    limit = left / (autos.length - index);
    if (length > limit) break;
    left -= length;
  }
  return lengths.map((length, index) => (tracks[index] === 'auto' ? Math.min(length, limit) : length));
}

/** The length of some tracks with the gaps between them. */
function lengthOf(lengths: readonly number[], { start, count }: Span, gap: number): number {
  let total = 0;
  for (let index = start; index < start + count; index++) total += lengths[index] ?? 0;
  return total + gap * Math.max(0, count - 1);
}
