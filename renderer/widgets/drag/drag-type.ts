declare const carried: unique symbol;

/** A kind of thing that can be dragged. It joins a `draggable` to the targets that take its value. */
export interface DragType<Value> {
  readonly name: string;
  /** Only a type. */
  readonly [carried]?: (value: Value) => Value;
}

/** Makes a kind of draggable thing. Kinds are told apart by identity, so call it once, outside `view`. */
export function dragType<Value>(name: string): DragType<Value> {
  return { name };
}
