import { equal } from '../../../shared/equal.ts';
import type { Font } from '../../text/font.ts';
import type { Context } from '../../view/widget.ts';
import { type BlockLine, placeSpans, plainText, type TextContent, wrapSpans } from './spans.ts';

/** A text's last lines. Measuring, painting and hit testing all ask for them, mostly at widths that they fit. */
export class WrapCache {
  #inputs: readonly unknown[] | undefined;
  #maxWidth = 0;
  #lines: readonly BlockLine[] = [];

  get(
    content: TextContent<unknown>,
    font: Font,
    maxWidth: number,
    maxLines: number | undefined,
    { text, direction }: Context<unknown>,
  ): readonly BlockLine[] {
    const inputs = [content, font, maxLines, direction, text.version];
    if (equal(inputs, this.#inputs, 2) && (maxWidth === this.#maxWidth || this.#fitsUnbroken(maxWidth)))
      return this.#lines;
    this.#lines = wrapSpans(text, plainText(content), placeSpans(content, font), { maxWidth, maxLines, direction });
    this.#inputs = inputs;
    this.#maxWidth = maxWidth;
    return this.#lines;
  }

  #fitsUnbroken(maxWidth: number): boolean {
    return this.#lines.every(({ line }) => line.isLast && !line.paragraph.isCut && line.paragraph.fits(maxWidth));
  }
}
