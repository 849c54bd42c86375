import * as z from 'zod/mini';
import { count, described, nodeKey, range, rect, selection, WIRE_VERSION } from './parts.ts';
import { semanticNode } from './semantic-node.ts';

const imeState = z.object({
  node: nodeKey,
  text: described('Of a long text, the part around the caret. Absent for a password.', z.optional(z.string())),
  textFrom: described('Where `text` starts in the whole text.', z.clone(count)),
  length: described('Of the whole text.', z.clone(count)),
  selection,
  composition: z.optional(range),
  caret: described("In CSS pixels, from the corner of the app's page.", z.clone(rect)),
  isPassword: z.boolean(),
  isMultiline: z.boolean(),
  isReadOnly: z.boolean(),
});

/** What an input method needs to know of the text control that has the focus. */
export type ImeState = z.infer<typeof imeState>;

const placement = z.object({
  key: described('The same for as long as the view lives.', z.string()),
  id: z.string(),
  kind: z.string(),
  props: described("Whatever the app's widget gives.", z.optional(z.unknown())),
  bounds: described("In CSS pixels, from the corner of the app's page.", z.clone(rect)),
  clip: described('The part of `bounds` that shows.', z.clone(rect)),
  covers: described('The parts of `clip` that the app draws over.', z.readonly(z.array(rect))),
  clipRadius: z.number(),
  opacity: z.number(),
  visible: z.boolean(),
});

/** Where a platform view is. */
export type ViewPlacement = z.infer<typeof placement>;

const request = { type: z.literal('request'), id: count };
const tree = { type: z.literal('semantics'), generation: count, root: nodeKey, focus: z.optional(nodeKey) };
const nodes = z.readonly(z.array(semanticNode));

/** Every message that an app sends. */
export const appMessage = z.union([
  described(
    'The first message. The app now waits for `start`.',
    z.object({ type: z.literal('ready'), version: z.literal(WIRE_VERSION) }),
  ),
  described(
    'Reads the clipboard. The value is a string, or null if it has no such form. An image is a PNG file in Base64.',
    z.object({ ...request, method: z.enum(['clipboard.readText', 'clipboard.readHtml', 'clipboard.readImage']) }),
  ),
  described(
    'Replaces what is on the clipboard. An input with no form empties it.',
    z.object({
      ...request,
      method: z.literal('clipboard.write'),
      input: z.partial(z.object({ text: z.string(), html: z.string(), image: z.base64() })),
    }),
  ),
  described(
    "Calls one of the app's channels, whose own schemas apply.",
    z.object({ ...request, method: z.string().check(z.regex(/^channel:/)), input: z.optional(z.unknown()) }),
  ),
  described('A request is no longer wanted.', z.object({ type: z.literal('cancel'), id: count })),
  described('The whole semantic tree, in place of any other.', z.object({ ...tree, kind: z.literal('full'), nodes })),
  described(
    'How the tree differs from that of generation `base`.',
    z.object({ ...tree, kind: z.literal('delta'), base: count, changed: nodes, removed: z.readonly(z.array(nodeKey)) }),
  ),
  described(
    'The answer to an action. It follows the commits that the action caused.',
    z.object({
      type: z.literal('receipt'),
      id: count,
      refused: z.optional(z.enum(['stale', 'not-found', 'ambiguous', 'disabled', 'behind-modal', 'unsupported'])),
      before: count,
      after: count,
      pending: z.boolean(),
    }),
  ),
  described(
    'The text control that has the focus, or null, as of the edit whose id is `edit`.',
    z.object({ type: z.literal('ime'), state: z.nullable(imeState), edit: z.optional(count) }),
  ),
  described(
    'Every platform view that the page cannot show itself, back to front.',
    z.object({ type: z.literal('platform-views'), views: z.readonly(z.array(placement)) }),
  ),
  described(
    'A message has been ignored. `of` is its type and `id` its id, if those could be read.',
    z.object({
      type: z.literal('refused'),
      of: z.optional(z.string()),
      id: z.optional(count),
      code: z.string(),
      message: z.string(),
    }),
  ),
  described(
    'The app has ended. With `error`, it could not start.',
    z.object({ type: z.literal('disposed'), error: z.optional(z.string()) }),
  ),
]);

/** A message from an app to the program that holds it. */
export type AppMessage = z.infer<typeof appMessage>;
