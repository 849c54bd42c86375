import * as z from 'zod/mini';
import { PERMISSIONS, type PermissionState } from '../desktop.ts';
import { fileGrant } from '../files.ts';
import { answers, few, line, nothing } from './method.ts';
import { png } from './png.ts';

const url = z.string().check(z.maxLength(32_768));

const notification = z.object({
  /** Comes back with a click. Showing an id again replaces the notification that has it. */
  id: line,
  title: line.check(z.minLength(1)),
  body: z.optional(z.string().check(z.maxLength(4096))),
  silent: z.optional(z.boolean()),
});

/** A notification. Its title and body are plain text. */
export type NotificationSpec = z.infer<typeof notification>;

const separator = z.literal('separator');
const choice = z.object({ id: line, label: line, enabled: z.optional(z.boolean()), checked: z.optional(z.boolean()) });
const submenu = z.object({ label: line, items: few(z.union([separator, choice])) });
const trayEntry = z.union([separator, choice, submenu]);

/** A line of a tray item's menu. Labels are plain text. */
export type TrayEntry = z.infer<typeof trayEntry>;

const tray = z.object({
  /** Showing an id again changes the item that has it, in place. */
  id: line,
  /** A square PNG file, best 32 pixels wide. */
  icon: png,
  /** On macOS, uses only the icon's shape, in the colour of the menu bar's text. */
  template: z.optional(z.boolean()),
  tooltip: line,
  menu: z.optional(few(trayEntry)),
});

/** An item in the tray, or in the menu bar on macOS. */
export type TraySpec = z.infer<typeof tray>;

/** The user chose an entry of a tray item's menu or, if there is no `entry`, activated the item itself. */
export interface TrayEvent {
  readonly tray: string;
  readonly entry?: string;
}

const shared = z
  .object({
    text: z.optional(z.string().check(z.maxLength(1_048_576))),
    urls: z.optional(few(url)),
    files: z.optional(few(fileGrant)),
  })
  .check(z.refine(({ text, urls, files }) => text || urls?.length || files?.length, 'Give text, urls or files'));

/** What to offer in the system's share menu. */
export type ShareContent = z.infer<typeof shared>;

const pdfOptions = z.object({
  /** Without it, the page has the window's size and no margin. */
  paper: z.optional(z.enum(['A3', 'A4', 'A5', 'Letter', 'Legal'])),
  /** By default the paper is turned the way the window is. */
  landscape: z.optional(z.boolean()),
});

/** The page of a PDF. */
export type PdfOptions = z.infer<typeof pdfOptions>;

const association = z.union([z.strictObject({ scheme: line }), z.strictObject({ mimeType: line })]);

/** One of the app's `schemes`, or one of its `desktop.mimeTypes`. */
export type Association = z.infer<typeof association>;

/** Links, notifications, the tray, permissions, sharing, printing and associations. */
export const DESKTOP_METHODS = {
  'links.open': answers<void>()(url),
  'notifications.show': answers<void>()(notification),
  'notifications.dismiss': answers<void>()(line),
  /** A stream of the ids of this window's notifications, as they are clicked. */
  'notifications.clicks': answers<never>()(nothing),
  'tray.show': answers<void>()(tray),
  'tray.remove': answers<void>()(line),
  /** A stream of this window's TrayEvents. */
  'tray.events': answers<never>()(nothing),
  'permissions.query': answers<PermissionState>()(z.enum(PERMISSIONS)),
  'permissions.request': answers<'granted' | 'denied'>()(z.enum(PERMISSIONS)),
  'sharing.share': answers<void>()(shared),
  'printing.pdf': answers<Uint8Array>()(pdfOptions),
  'printing.print': answers<void>()(nothing),
  'associations.isDefault': answers<boolean>()(association),
  'associations.register': answers<void>()(association),
};
