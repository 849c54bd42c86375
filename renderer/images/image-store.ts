import { messageOf, type ServiceResult, unwrap } from '../../shared/errors.ts';
import { EMPTY_RECT, isEmpty, type Size } from '../../shared/geometry.ts';
import { type ImageSource, keyOfImage } from './image-source.ts';
import { inspectImage } from './inspect-image.ts';

/** How far an image has come. Its size is the file's own, and `bitmap` is what an ImageCommand takes. */
export type ImageState =
  | { readonly status: 'loading' }
  | (Size & { readonly status: 'ready'; readonly bitmap: number })
  | { readonly status: 'failed'; readonly reason: string };

/** How a renderer turns files into something that it can draw. */
export interface ImageDecoder<Bitmap> {
  /** Gives the file's own size, and a bitmap of the size that `sizeFor` chooses from that. */
  decode(
    bytes: Uint8Array,
    isVector: boolean,
    sizeFor: (own: Size) => Size,
  ): Promise<{ readonly own: Size; readonly bitmap: Bitmap }>;
  close(bitmap: Bitmap): void;
}

/** Where a session gets bytes. Each request that is not cancelled is answered through `complete`. */
export interface ImageHost {
  request(token: number, source: ImageSource): void;
  cancel(token: number): void;
}

/** One widget's hold on an image. */
interface ImageUse {
  /** Says how many device pixels it covers. An empty size means the image's own. */
  show(size: Size): ImageState;
  release(this: void): void;
}

interface Entry<Bitmap> {
  readonly source: ImageSource;
  /** Each user's listener, with the size that it shows. */
  readonly users: Map<() => void, Size>;
  state: ImageState;
  /** The request under way, and whether its bytes have come. */
  request?: { readonly token: number; isDecoding: boolean };
  /** `scale` is what was asked for, which the memory bound may have cut. */
  held?: {
    readonly bitmap: Bitmap;
    readonly id: number;
    readonly bytes: number;
    readonly scale: number;
    readonly limit: number;
  };
}

const LOADING: ImageState = { status: 'loading' };
const BUDGET_BYTES = 128 * 1024 * 1024;
const MAX_VECTOR_SIDE = 4096;
/** Each may briefly hold a whole file's pixels. */
const MAX_REQUESTS = 2;
/** An image that has grown is decoded this much larger than it need be, or a live resize would decode on every frame. */
const HEADROOM = 1.5;

/** A session's images: it asks for their bytes, decodes them at the size shown, and keeps them within a bound. */
export class ImageStore<Bitmap> {
  readonly #decoder: ImageDecoder<Bitmap>;
  readonly #budget: number;
  /** The least recently released first. */
  readonly #entries = new Map<string, Entry<Bitmap>>();
  readonly #waiting = new Set<Entry<Bitmap>>();
  readonly #requests = new Map<number, Entry<Bitmap>>();
  readonly #bitmaps = new Map<number, Bitmap>();
  #lastToken = 0;
  /** Of all bitmaps, and of those that are being made. */
  bytes = 0;
  host: ImageHost | undefined;

  constructor(decoder: ImageDecoder<Bitmap>, budget = BUDGET_BYTES) {
    this.#decoder = decoder;
    this.#budget = budget;
  }

  bitmap(id: number): Bitmap | undefined {
    return this.#bitmaps.get(id);
  }

  /** `changed` is called when the image's state has. Another `revision` reads the source again. */
  use(source: ImageSource, revision: unknown, changed: () => void): ImageUse {
    const key = `${String(revision)}:${keyOfImage(source)}`;
    const entry: Entry<Bitmap> = this.#entries.get(key) ?? { source, users: new Map(), state: LOADING };
    this.#entries.set(key, entry);
    entry.users.set(changed, EMPTY_RECT);
    return {
      show: (size) => {
        entry.users.set(changed, size);
        this.#want(entry);
        return entry.state;
      },
      release: () => {
        if (!entry.users.delete(changed) || entry.users.size > 0) return;
        this.#waiting.delete(entry);
        if (entry.request) this.host?.cancel(entry.request.token);
        this.#finish(entry);
        this.#entries.delete(key);
        if (entry.held) this.#entries.set(key, entry);
      },
    };
  }

  /** Takes the answer to a request, and says whether it was applied. A stale, repeated or late one does nothing. */
  async complete(token: number, result: ServiceResult<Uint8Array>): Promise<boolean> {
    const entry = this.#requests.get(token);
    if (!entry?.request || entry.request.isDecoding) return false;
    entry.request.isDecoding = true;
    const plan = { bytes: 0, scale: 0, limit: 1 };
    let state: ImageState;
    let decoded: Bitmap | undefined;
    try {
      const file = unwrap(result);
      const isVector = inspectImage(file) === 'vector';
      const { own, bitmap } = await this.#decoder.decode(file, isVector, (size) =>
        this.#reserve(entry, size, isVector, plan),
      );
      decoded = bitmap;
      state = { status: 'ready', width: own.width, height: own.height, bitmap: token };
    } catch (error) {
      state = { status: 'failed', reason: messageOf(error) };
    }

    const isApplied = this.#requests.has(token);
    if (isApplied && decoded !== undefined) {
      this.#drop(entry);
      entry.held = { ...plan, bitmap: decoded, id: token };
      this.#bitmaps.set(token, decoded);
    } else {
      this.bytes -= plan.bytes;
      if (decoded !== undefined) this.#decoder.close(decoded);
    }
    if (!isApplied) return false;
    // If a sharper copy cannot be had, the one that is there stays.
    if (decoded === undefined && entry.held) entry.held = { ...entry.held, scale: Infinity };
    else entry.state = state;
    this.#finish(entry);
    for (const changed of entry.users.keys()) changed();
    return true;
  }

  dispose(): void {
    const { host } = this;
    this.host = undefined;
    for (const token of this.#requests.keys()) host?.cancel(token);
    this.#requests.clear();
    this.#waiting.clear();
    for (const entry of this.#entries.values()) this.#drop(entry);
    this.#entries.clear();
  }

  #want(entry: Entry<Bitmap>): void {
    const { state, held, request } = entry;
    const isTooSmall =
      state.status === 'ready' && held && Math.min(held.limit, scaleFor(entry, state)) > held.scale * 1.01;
    if (request || !(state.status === 'loading' || isTooSmall)) return;
    this.#waiting.add(entry);
    this.#startNext();
  }

  #startNext(): void {
    for (const entry of this.#waiting) {
      if (!this.host || this.#requests.size >= MAX_REQUESTS) return;
      const token = ++this.#lastToken;
      this.#waiting.delete(entry);
      this.#requests.set(token, entry);
      entry.request = { token, isDecoding: false };
      this.host.request(token, entry.source);
    }
  }

  #finish(entry: Entry<Bitmap>): void {
    if (entry.request) this.#requests.delete(entry.request.token);
    entry.request = undefined;
    this.#startNext();
  }

  /** Chooses a bitmap's size and makes room for it. Where images that are in use leave too little, it is made smaller. */
  #reserve(
    entry: Entry<Bitmap>,
    own: Size,
    isVector: boolean,
    plan: { bytes: number; scale: number; limit: number },
  ): Size {
    if (isEmpty(own)) throw new Error('It has no size.');
    plan.limit = isVector ? MAX_VECTOR_SIDE / Math.max(own.width, own.height) : 1;
    plan.scale = Math.min(plan.limit, (scaleFor(entry, own) || 1) * (entry.held ? HEADROOM : 1));
    const wanted = own.width * own.height * plan.scale ** 2 * 4;
    for (const [key, other] of this.#entries) {
      if (this.bytes + 2 * wanted <= this.#budget) break;
      if (other.users.size > 0) continue;
      this.#drop(other);
      this.#entries.delete(key);
    }
    // Half of what is free, or less if many are waiting, so that there is always some for the next.
    const room = (this.#budget - this.bytes) / (2 + this.#waiting.size);
    const scale = plan.scale * Math.min(1, Math.sqrt(Math.max(0, room) / wanted));
    const size = {
      width: Math.max(1, Math.round(own.width * scale)),
      height: Math.max(1, Math.round(own.height * scale)),
    };
    this.bytes += plan.bytes = size.width * size.height * 4;
    return size;
  }

  #drop(entry: Entry<Bitmap>): void {
    if (!entry.held) return;
    this.#decoder.close(entry.held.bitmap);
    this.#bitmaps.delete(entry.held.id);
    this.bytes -= entry.held.bytes;
    entry.held = undefined;
  }
}

/** The scale at which an image covers the largest place that shows it, or 0 if none has a size yet. */
function scaleFor({ users }: Entry<unknown>, own: Size): number {
  let scale = 0;
  for (const size of users.values())
    if (!isEmpty(size)) scale = Math.max(scale, size.width / own.width, size.height / own.height);
  return scale;
}
