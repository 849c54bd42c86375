import { messageOf } from './errors.ts';
import type { Platform } from './input.ts';
import { SERVICE_NAMES, type ServiceName } from './services.ts';

/** Whether the machine has something and, if not, a sentence that says why. */
export type Availability = { readonly available: true } | { readonly available: false; readonly reason: string };

/** What the host found on this machine when it was asked. */
export interface HostCapabilitySummary {
  readonly platform: Platform;
  /** Whether or not the scene may use them. */
  readonly services: Readonly<Record<ServiceName, Availability>>;
  /** `pointer` is a mouse, a touchpad or a pen. */
  readonly input: { readonly pointer: boolean; readonly hover: boolean; readonly touch: boolean };
  readonly ime: Availability;
  readonly dragAndDrop: Availability;
  readonly windows: {
    readonly system: 'cocoa' | 'win32' | 'x11' | 'wayland' | 'headless' | 'web' | 'embedded';
    /** Whether an app can read and choose where its windows are. */
    readonly positioning: boolean;
    readonly displays: number;
  };
  /** `active` says whether Chromium is serving an assistive technology now. */
  readonly accessibility: Availability & { readonly active: boolean };
  /** All of it on one line, for logs. */
  readonly line: string;
}

/** Finds out whether a service can work here. It must not prompt the user. */
export type Probe = () => Availability | Promise<Availability>;

export type ServiceProbes = { readonly [Name in ServiceName]?: Probe };

export const AVAILABLE: Availability = { available: true };

export function unavailable(reason: string): Availability {
  return { available: false, reason };
}

/** Every service of the table: unavailable if the host does not serve it, or else as its probe says, if it has one. */
export async function probeServices(
  serves: (service: ServiceName) => boolean,
  probes: ServiceProbes,
): Promise<HostCapabilitySummary['services']> {
  const probe = async (name: ServiceName): Promise<Availability> => {
    if (!serves(name)) return unavailable('This host does not provide it.');
    try {
      return (await probes[name]?.()) ?? AVAILABLE;
    } catch (error) {
      return unavailable(messageOf(error));
    }
  };
  const entries = await Promise.all(SERVICE_NAMES.map(async (name) => [name, await probe(name)] as const));
  return Object.fromEntries(entries) as HostCapabilitySummary['services'];
}

/** Adds the one-line form. */
export function summarize(facts: Omit<HostCapabilitySummary, 'line'>): HostCapabilitySummary {
  const { platform, services, input, ime, dragAndDrop, windows, accessibility } = facts;
  const yesNo = (value: boolean): string => (value ? 'yes' : 'no');
  const names = <Value>(record: Readonly<Record<string, Value>>, keep: (value: Value) => boolean): string =>
    Object.entries(record)
      .flatMap(([name, value]) => (keep(value) ? [name] : []))
      .join(',') || 'none';
  const line = [
    `${platform}/${windows.system}`,
    `displays=${windows.displays}`,
    `positioning=${yesNo(windows.positioning)}`,
    `input=${names(input, Boolean)}`,
    `ime=${yesNo(ime.available)}`,
    `drag-and-drop=${yesNo(dragAndDrop.available)}`,
    `accessibility=${accessibility.available && accessibility.active ? 'active' : yesNo(accessibility.available)}`,
    `services=${names(services, ({ available }) => available)}`,
    `unavailable=${names(services, ({ available }) => !available)}`,
  ].join(' ');
  return { ...facts, line };
}
