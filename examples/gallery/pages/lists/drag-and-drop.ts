import { column, type Cursor, draggable, dragType, dropTarget, FONTS, row, text, type View } from 'casement';
import { definePage, type Patch, section, sections } from '../../page.ts';

const STAGES = ['To do', 'Doing', 'Done'] as const;
const CURSORS: readonly Cursor[] = ['pointer', 'text', 'move', 'crosshair', 'col-resize', 'copy', 'not-allowed'];

interface Card {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly stage: (typeof STAGES)[number];
}

interface Model {
  readonly cards: readonly Card[];
}

const CARD = dragType<string>('card');

function cardView({ id, title, note }: Card): View {
  return draggable(
    { id: `card.${id}`, type: CARD, value: id, label: title },
    column({ padding: 10, gap: 2, radius: 'control', background: 'raised', border: 'border' }, [
      text({ font: FONTS.label }, title),
      text({ font: FONTS.caption, color: 'muted' }, note),
    ]),
  );
}

function stageView(stage: Card['stage'], cards: readonly Card[]): View<Patch<Model>> {
  return dropTarget(
    {
      id: `stage.${STAGES.indexOf(stage)}`,
      type: CARD,
      label: stage,
      grow: 1,
      minHeight: 250,
      padding: 's',
      gap: 's',
      radius: 'dialog',
      background: 'surface',
      onDrop: (id) => ({ cards: cards.map((card) => (card.id === id ? { ...card, stage } : card)) }),
    },
    [
      column({ padding: 'xs' }, [text({ font: FONTS.captionStrong, color: 'muted' }, stage)]),
      ...cards.filter((card) => card.stage === stage).map(cardView),
    ],
  );
}

export const dragPage = definePage<Model>({
  id: 'drag-and-drop',
  title: 'Drag and drop',
  summary: 'Drag a card to another stage, or focus it and press Space.',
  initial: {
    cards: [
      { id: 'notes', title: 'Write release notes', note: 'Due on Friday', stage: 'To do' },
      { id: 'icons', title: 'Redraw the icons', note: 'No date', stage: 'To do' },
      { id: 'import', title: 'Speed up import', note: 'Due tomorrow', stage: 'Doing' },
      { id: 'zoom', title: 'Remember the zoom', note: 'Finished on Monday', stage: 'Done' },
    ],
  },
  view: ({ cards }) =>
    sections([
      row(
        { gap: 'm' },
        STAGES.map((stage) => stageView(stage, cards)),
      ),
      section(
        'Cursors',
        CURSORS.map((cursor) =>
          row({ cursor, paddingX: 10, paddingY: 6, radius: 'control', border: 'border', selectable: false }, [
            text({ font: FONTS.caption }, cursor),
          ]),
        ),
      ),
    ]),
});
