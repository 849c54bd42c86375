/** What the host should do, written as plainly as can be. A page `agrees`, asks and hears `yes` or `no`, or `hangs`. */
export class WindowModel {
  windows = [];
  /** The windows that have closed, but that the next launch should bring back. */
  kept = [];
  focusOrder = [];
  primary;
  focused;
  opened = 0;
  requests = 0;
  hasExited = false;
  /** Closes that wait for the user or for a hung page. */
  held = [];

  get(id) {
    return this.windows.find((window) => window.id === id);
  }

  family(id) {
    return this.windows.filter((window) => window.id === id || this.#descends(window, id));
  }

  /** The completion that a request should get. */
  request(request, sender) {
    const outcome =
      request.size?.width === 0 ? 'invalid' : this.hasExited ? 'unavailable' : this.#apply(request, sender);
    const head = { request: ++this.requests, action: request.type };
    if (typeof outcome !== 'string') return { ...head, ...outcome };
    return { ...head, status: 'rejected', reason: { code: outcome } };
  }

  report(id, facts) {
    const { focused, ...rest } = facts;
    Object.assign(this.get(id), rest);
    if (focused) this.focusOrder.unshift((this.focused = id));
    else if (focused === false && this.focused === id) this.focused = undefined;
  }

  close(id, wasAsked = true) {
    const closing = this.family(id);
    this.kept.push(...closing.filter(({ page, checkpoint }) => checkpoint && (!wasAsked || page === 'hangs')));
    this.windows = this.windows.filter((window) => !closing.includes(window));
    if (this.get(this.primary)) return;
    const byPreference = [...this.focusOrder.flatMap((each) => this.get(each) ?? []), ...this.windows];
    this.primary = byPreference.find(({ parent }) => parent === undefined)?.id;
  }

  endHolds() {
    for (const id of this.held.splice(0)) if (!this.family(id).some(({ page }) => page === 'no')) this.close(id);
  }

  quit() {
    if (this.windows.some(({ page }) => page === 'no')) return;
    this.kept.push(...this.windows.splice(0));
    this.hasExited = true;
  }

  #descends({ parent }, id) {
    return parent !== undefined && (parent === id || this.#descends(this.get(parent), id));
  }

  #apply(request, sender) {
    if (request.type === 'open') return this.#open(request, sender);
    const { type, window: id, size } = request;
    if (!this.get(id)) return 'no-window';
    if (type === 'resize') this.get(id).width = widthIn(this.get(id).scene, size.width);
    if (type === 'set-primary') this.primary = id;
    if (type === 'close' && this.family(id).some(({ page = 'agrees' }) => page !== 'agrees')) {
      this.held.push(id);
      return 'held';
    }
    if (type === 'close') this.close(id);
    return { status: 'updated', window: id };
  }

  #open({ scene, payload, size, parent: wanted }, sender) {
    if (scene === 'nope') return 'unknown-scene';
    if (scene === 'item' ? typeof payload?.id !== 'number' : payload) return 'bad-payload';
    const twin = payload && this.windows.find(({ key }) => key === payload.id);
    if (twin) return { status: 'updated', window: twin.id };
    const isChild = scene === 'tool' || scene === 'sheet';
    if (isChild && wanted !== undefined && !this.get(wanted)) return 'no-window';
    const parent = isChild ? (this.get(wanted ?? sender) ?? this.get(this.primary))?.id : undefined;
    const same = scene === 'sheet' && this.windows.find((each) => each.scene === scene && each.parent === parent);
    if (same) return { status: 'updated', window: same.id };
    const id = ++this.opened;
    if (this.windows.length === 0) this.primary = id;
    const width = widthIn(scene, size?.width ?? 800);
    this.windows.push({ id, scene, key: payload?.id, parent, width, scale: 1, visibility: 'hidden' });
    return { status: 'opened', window: id };
  }
}

const widthIn = (scene, width) => (scene === 'home' ? Math.min(1000, Math.max(100, width)) : width);
