import { clamp } from '../../../shared/geometry.ts';
import { equal } from '../../../shared/equal.ts';
import { offsetAround } from '../../find/findable.ts';
import { offsetShowing } from '../../layout/scrolling.ts';
import { DocumentLayout, type DocumentStyle } from '../../text/document-layout.ts';
import { mapOffset, type TextDocument } from '../../text/text-document.ts';
import type { Caret } from '../../text/text-line.ts';

/** A text no longer than this is laid out whole, so that its scrollbar is exact. */
const SHORT_LENGTH = 16_384;

/** Keeps a text area's layout, and keeps the same text under the top of the viewport while heights above it change. */
export class AreaView {
  #layout: DocumentLayout | undefined;
  /** The row at the top of the viewport, and the `y` that it had. */
  #anchor = { offset: 0, y: 0 };
  #revealed = 0;
  /** Of the content and of the text, when the viewport last settled. */
  #height = 0;
  #length = 0;

  /** Brings the layout up to date. */
  layOut(doc: TextDocument, style: DocumentStyle): DocumentLayout {
    const layout = (this.#layout ??= new DocumentLayout(style));
    if (!equal(style, layout.style, 2)) layout.setStyle(style);
    const change = layout.setDocument(doc);
    if (change)
      this.#anchor.offset =
        this.#anchor.offset <= change.to
          ? Math.min(this.#anchor.offset, change.from)
          : mapOffset(this.#anchor.offset, change);
    if (doc.length <= SHORT_LENGTH) for (let offset = 0; offset <= doc.length; offset += 1024) layout.rowOf({ offset });
    return layout;
  }

  /**
   * Lays out all that a viewport can show, and gives the offset that it should have.
   * It reveals `match`, or else `caret`, if `request` is not the last one.
   */
  settle(
    layout: DocumentLayout,
    viewport: { y: number; height: number },
    margin: number,
    request: number,
    caret: Caret,
    match: Caret | undefined,
  ): number {
    const { height } = viewport;
    const { top } = layout.style;
    const reveals = request !== this.#revealed;
    this.#revealed = request;
    const follow = (y: number): number => y + layout.rowOf(this.#anchor).y - this.#anchor.y;
    const within = (y: number): number => clamp(y, 0, layout.height - height);
    const isAtEnd = viewport.y > 0 && viewport.y >= this.#height - height - 1 && !reveals;

    // The caret and the shadow's window are laid out wherever they are, which must not move the rows afterwards.
    for (const distance of [-1024, 0, 1024]) layout.rowOf({ offset: clamp(caret.offset + distance, 0, layout.length) });
    let y = viewport.y === 0 ? 0 : follow(viewport.y);
    let lastHeight;
    do {
      lastHeight = layout.height;
      if (reveals && match) y = offsetAround(y, height, layout.rowOf(match).y, layout.lineHeight);
      else if (reveals) y = offsetShowing(y, height, layout.rowOf(caret).y - top, layout.lineHeight + 2 * top);
      y = within(isAtEnd && this.#length === layout.length ? Infinity : y);
      const { base, line, y: rowY } = layout.rowAt(y);
      this.#anchor = { offset: base + line.from, y: rowY };
      layout.rowsIn(y - margin, y + height + margin);
      y = follow(y);
    } while (layout.height !== lastHeight);
    this.#anchor.y = layout.rowOf(this.#anchor).y;
    this.#height = layout.height;
    this.#length = layout.length;
    return within(y);
  }
}
