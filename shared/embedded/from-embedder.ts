import * as z from 'zod/mini';
import { ServiceError } from '../errors.ts';
import { line } from '../methods/method.ts';
import { validate } from '../validate.ts';
import {
  count,
  described,
  isInOrder,
  MAX_MESSAGE_LENGTH,
  nodeKey,
  plainActions,
  point,
  range,
  selection,
  WIRE_VERSION,
} from './parts.ts';

const result = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('success'), value: z.optional(z.unknown()) }),
  z.strictObject({ status: z.literal('cancelled') }),
  z.strictObject({
    status: z.literal('failure'),
    error: z.strictObject({
      code: z.enum(['invalid', 'denied', 'unavailable', 'not-found', 'too-large', 'overloaded', 'failed']),
      message: line,
    }),
  }),
]);

const wholeText = z.string().check(z.refine((text) => !/\p{Surrogate}/u.test(text), 'It has half of a surrogate pair'));

const edit = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('replace-text'),
      ...range.shape,
      text: wholeText,
      selection: z.optional(selection),
      composition: z.optional(range),
    })
    .check(isInOrder),
  z.strictObject({ type: z.literal('insert-text'), text: wholeText }),
  z.strictObject({ type: z.literal('set-selection'), ...selection.shape }),
]);

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum([...plainActions.options, 'focus', 'scroll-into-view', 'show-menu']) }),
  z.strictObject({ type: z.literal('set-text'), text: wholeText }),
  z.strictObject({ type: z.literal('set-selection'), ...selection.shape }),
  z.strictObject({ type: z.literal('set-value'), value: z.union([z.number(), z.string()]) }),
  z.strictObject({ type: z.literal('scroll'), to: z.optional(z.partial(point)), by: z.optional(z.partial(point)) }),
]);

/** Every message that an embedder may send. */
export const embedderMessage = z.discriminatedUnion('type', [
  described(
    'Runs the app. It comes before any other message.',
    z.strictObject({ type: z.literal('start'), version: z.literal(WIRE_VERSION) }),
  ),
  described('Ends a request.', z.strictObject({ type: z.literal('response'), id: count, result })),
  described(
    'An item of a request to a channel that declares items.',
    z.strictObject({ type: z.literal('item'), id: count, value: z.optional(z.unknown()) }),
  ),
  described(
    'Edits the text control that has the focus, which `node` must name. An `ime` message gives the `id` back.',
    z.strictObject({ type: z.literal('edit'), id: count, node: nodeKey, edit }),
  ),
  described(
    'Asks a node, named by its key or its id, to do something. A `receipt` gives the `id` back.',
    z.strictObject({
      type: z.literal('action'),
      id: count,
      node: z.union([nodeKey, z.strictObject({ id: line })]),
      generation: z.union([count, z.literal('latest')]),
      action,
    }),
  ),
  described(
    'Says whether the app is in use, and whether it has anything to draw on.',
    z.strictObject({
      type: z.literal('lifecycle'),
      event: z.enum(['suspend', 'resume', 'surface-lost', 'surface-restored']),
    }),
  ),
  described(
    'Asks for the whole tree, the IME state and the placements again.',
    z.strictObject({ type: z.literal('resync') }),
  ),
  described('Ends the app, and cancels its requests.', z.strictObject({ type: z.literal('dispose') })),
]);

/** A message from the program that holds an app to the app. */
export type EmbedderMessage = z.infer<typeof embedderMessage>;

/** Reads what an embedder has sent, or throws a ServiceError that says what is wrong with it. */
export function parseEmbedderMessage(data: unknown): EmbedderMessage {
  if (typeof data !== 'string') throw new ServiceError('invalid', 'A message must be a string of JSON.');
  if (data.length > MAX_MESSAGE_LENGTH)
    throw new ServiceError('too-large', `A message may have at most ${MAX_MESSAGE_LENGTH} characters.`);
  let value: unknown;
  try {
    value = JSON.parse(data);
  } catch {
    // The parser's own message quotes the text, which may be a password.
    throw new ServiceError('invalid', 'The message is not JSON.');
  }
  return validate(embedderMessage, value, 'invalid', 'The message');
}

const heading = z.object({ type: z.string().check(z.maxLength(64)), id: z.catch(z.optional(count), undefined) });

/** A message that is too long to parse can still be told by how it starts. */
const START = /^\s*\{\s*"type"\s*:\s*"(\w+)"\s*,\s*"id"\s*:\s*(\d+)\s*,/;

/** The type and the id of a message that has been refused, as far as they can be read. */
export function headingOf(data: unknown): z.infer<typeof heading> | undefined {
  if (typeof data !== 'string') return undefined;
  try {
    if (data.length <= MAX_MESSAGE_LENGTH) return z.parse(heading, JSON.parse(data));
    const [, type, id] = START.exec(data) ?? [];
    return z.parse(heading, { type, id: Number(id) });
  } catch {
    return undefined;
  }
}
