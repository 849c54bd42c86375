/** Names that the versions of a widget share from edit to edit. Only `casement dev` gives any. */
export const widgetNames = new WeakMap<object, string>();

/** Whether two widgets are versions of one, so that the later can take over the nodes of the earlier. */
export function isEditOf(earlier: object, later: object): boolean {
  const name = widgetNames.get(earlier);
  return name !== undefined && name === widgetNames.get(later);
}
