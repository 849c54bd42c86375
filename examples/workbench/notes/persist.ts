import { definePersist, fileGrant, type Persist, scrollTo, type Step, TextDocument } from 'casement';
import * as z from 'zod/mini';
import { settings } from '../app.ts';
import { load } from './load.ts';
import { EDITOR, isEdited, type Model, type Msg } from './model.ts';
import { ENCODINGS, LINE_ENDINGS, occurrences } from './note.ts';

const pieces = z.readonly(z.array(z.string()));

/** Only a note with unsaved work has its text stored. All of it is, because its file may be gone by the next launch. */
export const persist: Persist<Model, Msg> = definePersist({
  version: 1,
  schema: z.object({
    file: z.optional(fileGrant),
    y: z.optional(z.number()),
    draft: z.optional(
      z.object({
        version: z.optional(z.string()),
        encoding: z.enum(ENCODINGS),
        ending: z.enum(LINE_ENDINGS),
        text: pieces,
        marks: z.optional(pieces),
      }),
    ),
  }),
  keep(model: Model, view) {
    const { file, note, version } = model;
    const place = { file, y: view.scrollOffset(EDITOR)?.y ?? model.y };
    if (!note || !isEdited(model) || model.isDiscarded) return place;
    const { encoding, ending, doc, marks } = note;
    return { ...place, draft: { version, encoding, ending, text: doc.pieces, marks: marks?.pieces } };
  },
  restore({ draft, y, ...kept }, env): Step<Model, Msg> {
    const model = { ...kept, settings: env.settings.initial(settings) };
    if (!draft) return load({ ...model, y }, env);
    const { version, text, marks, ...format } = draft;
    const lines = text.reduce((sum, piece) => sum + occurrences(piece, '\n'), 1);
    const note = { ...format, lines, doc: TextDocument.from(text), marks: marks && TextDocument.from(marks) };
    return [...load({ ...model, note, version }, env), scrollTo(EDITOR, { y })];
  },
});
