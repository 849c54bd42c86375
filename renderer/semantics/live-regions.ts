import type { NodeSpec, Role, SemanticNode, SemanticsCommit, SemanticsNodeId } from '../../shared/semantics.ts';
import { equal } from '../../shared/equal.ts';

type Urgency = NonNullable<NodeSpec['live']>;

/** Something for a screen reader to say. */
export interface Announcement {
  readonly text: string;
  readonly urgency: Urgency;
}

interface Content {
  /** The region and all within it, as last read. */
  readonly nodes: ReadonlyMap<SemanticsNodeId, SemanticNode>;
  readonly lines: readonly string[];
}

const LIVE_ROLES: Partial<Record<Role, Urgency>> = { status: 'polite', log: 'polite', alert: 'assertive' };

/** How urgently a node's changes are announced, if they are. */
export function urgencyOf({ live, role }: NodeSpec): Urgency | undefined {
  return live ?? LIVE_ROLES[role];
}

/** The value of a container with a multiple selection says how much is selected, which no screen reader works out. */
function isCountingSelection(node: NodeSpec): boolean {
  return node.multiSelectable === true && node.value !== undefined;
}

function isVoiced(node: NodeSpec): boolean {
  return urgencyOf(node) !== undefined || isCountingSelection(node);
}

/** Follows a window's live regions, and tells which of their text is news. Text that has only moved is not. */
export class LiveRegions {
  readonly #nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined;
  readonly #regions = new Map<SemanticsNodeId, Content>();

  constructor(nodeOf: (key: SemanticsNodeId) => SemanticNode | undefined) {
    this.#nodeOf = nodeOf;
  }

  /** What to announce for a commit that `nodeOf` already reflects. */
  follow({ changed }: Pick<SemanticsCommit, 'changed'>): Announcement[] {
    // A view without a key is built anew when it moves, and what it said before is still no news.
    const gone: string[] = [];
    const touched = new Set(changed.filter(isVoiced));
    for (const [key, { nodes, lines }] of this.#regions) {
      const region = this.#nodeOf(key);
      if (!region || !isVoiced(region)) {
        this.#regions.delete(key);
        gone.push(...lines);
      } else if (changed.some((node) => nodes.has(node.key))) touched.add(region);
    }
    return [...touched].flatMap((region) => this.#reread(region, gone) ?? []);
  }

  #reread(region: SemanticNode, gone: readonly string[]): Announcement | undefined {
    const before = this.#regions.get(region.key);
    const now = this.#read(region);
    this.#regions.set(region.key, now);
    const news = without(now.lines, before?.lines ?? gone);
    const urgency = urgencyOf(region) ?? 'polite';
    if (news.length === 0 || (before && hasOnlyScrolled(before, now))) return undefined;
    const isWhole = region.role === 'status' || region.role === 'alert';
    return { text: (isWhole ? now.lines : news).join(' '), urgency };
  }

  #read(region: SemanticNode): Content {
    const nodes = new Map<SemanticsNodeId, SemanticNode>();
    const lines: string[] = [];
    if (!urgencyOf(region)) return { nodes, lines: [region.value ?? ''] };
    const visit = (node: SemanticNode | undefined): void => {
      if (!node) return;
      nodes.set(node.key, node);
      // A region within a region speaks for itself.
      if (node !== region && urgencyOf(node)) return;
      const line = node.text ?? (node.role === 'img' ? node.label : undefined);
      if (line?.trim()) lines.push(line);
      for (const key of node.children) visit(this.#nodeOf(key));
    };
    visit(region);
    return { nodes, lines };
  }
}

/** A long list renders the rows that scroll into view. One that grows and follows its end has a new extent too. */
function hasOnlyScrolled(before: Content, now: Content): boolean {
  return [...now.nodes.values()].some(({ key, scroll }) => {
    const old = before.nodes.get(key)?.scroll;
    return scroll && old && !equal(scroll.offset, old.offset) && equal(scroll.extent, old.extent);
  });
}

/** Each of `known` cancels one equal line. */
function without(lines: readonly string[], known: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of known) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}
