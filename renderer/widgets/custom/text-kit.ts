// What the built-in labels and text controls are made of. Its names are short, so it is exported under one of its own.
export { graphemeStart } from '../../text/boundaries.ts';
export { directionOf } from '../../text/direction.ts';
export { DocumentLayout, type DocumentStyle } from '../../text/document-layout.ts';
export * from '../../text/draw-line.ts';
export * from '../../text/edit-keys.ts';
export * from '../../text/edit-pointer.ts';
export * from '../../text/editor.ts';
export { baselineIn, cssFont } from '../../text/font.ts';
export * from '../../text/paragraph.ts';
export * from '../../text/rows.ts';
export { mapOffset, withNewlines } from '../../text/text-document.ts';
export * from '../../text/text-line.ts';
