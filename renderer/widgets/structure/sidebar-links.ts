import { EMPTY_RECT } from '../../../shared/geometry.ts';
import { FONTS } from '../../text/font.ts';
import { semantic, type View } from '../../view/view.ts';
import type { Context, Widget } from '../../view/widget.ts';
import { column, row } from '../box.ts';
import type { IconShape } from '../icon.ts';
import { scrollbars } from '../scrollbar.ts';
import { text } from '../text.ts';
import { MANY, mountedItems } from './mounted-items.ts';
import { navigationLink } from './navigation-link.ts';

/** One place that a sidebar leads to. */
export interface SidebarLink<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: IconShape;
  /** Shown at the end, and read as the link's description. */
  readonly count?: number | string;
  readonly disabled?: boolean;
}

/** Links that belong together. A group without any is left out. */
export interface SidebarGroup<Value> {
  readonly title?: string;
  readonly links: readonly SidebarLink<Value>[];
}

interface Props {
  readonly prefix: string;
  readonly groups: readonly SidebarGroup<string>[];
  readonly value: string | undefined;
  onChange(this: void, value: string): unknown;
}

/** A group with its place in the content. */
interface Block extends SidebarGroup<string> {
  readonly top: number;
  /** Where its first link is, and that link's index among all. */
  readonly listTop: number;
  readonly first: number;
}

const LINK = { height: 30, paddingX: 's', gap: 's', align: 'center' } as const;
const TITLE_HEIGHT = 26;
const PITCH = LINK.height + 1;

/** The scrolling part of a sidebar. The state is the link that last had the focus. */
export const sidebarLinks: Widget<Props, string | undefined> = {
  layout: (_, cx) => ({ grow: 1, height: 'auto', scrollAxis: 'vertical', backdrop: cx.color('surface') }),
  behavior: () => ({ focusGroup: 'vertical' }),
  children({ prefix, groups, value, onChange }, cx) {
    const { blocks, height } = blocksOf(groups, cx);
    const all = blocks.flatMap(({ links }) => links);
    const isMany = all.length > MANY;
    const pitch = cx.snap(PITCH);
    const indexOf = (wanted: string | undefined): number => all.findIndex((link) => link.value === wanted);
    const indexAt = (y: number): number => {
      const block = blocks.findLast(({ top }) => top <= y);
      return block ? block.first + Math.min(block.links.length, (y - block.listTop) / pitch) : 0;
    };
    const items = {
      count: all.length,
      current: indexOf(value),
      focused: indexOf(cx.state),
      isEnabled: (index: number) => !all[index]?.disabled,
    };
    const cover = isMany ? cx.cover : EMPTY_RECT;
    const mounted = mountedItems(items, indexAt(cover.y), indexAt(cover.y + cover.height));

    const item = (link: SidebarLink<string>, place: number, setSize: number): View<unknown> =>
      semantic(
        isMany ? { position: place + 1, setSize } : {},
        column({ key: link.value, role: 'listitem', top: place * pitch, left: 0, right: 0 }, [
          navigationLink({
            ...link,
            id: `${prefix}.${link.value}`,
            current: link.value === value,
            ink: 'text',
            box: LINK,
            onChoose: onChange,
            onFocus: isMany ? cx.local((own) => own.setState(link.value)) : undefined,
          }),
        ]),
      );
    const inset = cx.theme.spaces.m;
    const views = blocks.map(({ title, links, top, first }) => {
      const own = mounted.flatMap((index) => {
        const link = links[index - first];
        return link ? item(link, index - first, links.length) : [];
      });
      return (
        own.length > 0 &&
        column({ key: title, top, left: inset, right: inset }, [
          title !== undefined &&
            row({ height: TITLE_HEIGHT, paddingX: 's', align: 'center' }, [
              text({ font: FONTS.captionStrong, color: 'muted', lines: 1, selectable: false }, title),
            ]),
          column({ role: 'list', label: title, height: links.length * pitch }, own),
        ])
      );
    });
    return [column({ height }, views), ...scrollbars()];
  },
};

function blocksOf(
  groups: Props['groups'],
  cx: Context<unknown>,
): { readonly blocks: Block[]; readonly height: number } {
  const gap = cx.snap(cx.theme.spaces.m);
  const blocks: Block[] = [];
  let [top, first] = [gap, 0];
  for (const { title, links } of groups) {
    if (links.length === 0) continue;
    const listTop = top + (title === undefined ? 0 : cx.snap(TITLE_HEIGHT));
    blocks.push({ title, links, top, listTop, first });
    [top, first] = [listTop + links.length * cx.snap(PITCH) + gap, first + links.length];
  }
  return { blocks, height: top };
}
