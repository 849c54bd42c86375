import { isEmpty, type Rect, translate } from '../../shared/geometry.ts';
import { damageInCommands } from './command-damage.ts';
import { inkOfAll } from './draw-command.ts';
import type { Picture } from './picture.ts';

/** A position is a sum of rounded terms, so one that has not changed may still differ by this much. */
const SAME_POSITION = 1e-6;

/** The areas in which two lists of pictures draw differently. Pictures that both lists share are not entered. */
export function damageBetween(before: readonly Picture[], after: readonly Picture[]): Rect[] {
  const damage: Rect[] = [];
  const add = (ink: Rect, x: number, y: number): void => {
    if (!isEmpty(ink)) damage.push(translate(ink, x, y));
  };

  /** `x` and `y` locate the old pictures' parent, and `dx` and `dy` say how far it has moved. */
  function compareAll(
    olds: readonly Picture[],
    news: readonly Picture[],
    x: number,
    y: number,
    dx: number,
    dy: number,
  ): void {
    // Most lists keep their order, and need no looking up.
    let inStep = 0;
    for (const picture of news) {
      const old = olds[inStep];
      if (old?.id !== picture.id) break;
      inStep++;
      compare(old, picture, x + old.x, y + old.y, dx + picture.x - old.x, dy + picture.y - old.y);
    }
    if (inStep === olds.length && inStep === news.length) return;
    const unmatched = new Map(olds.slice(inStep).map((picture, index) => [picture.id, inStep + index]));
    let furthest = -1;
    for (const picture of news.slice(inStep)) {
      const index = unmatched.get(picture.id) ?? -1;
      const old = olds[index];
      // A picture that now paints after one that it used to precede counts as removed and added.
      if (old && index > furthest) {
        furthest = index;
        unmatched.delete(picture.id);
        compare(old, picture, x + old.x, y + old.y, dx + picture.x - old.x, dy + picture.y - old.y);
      } else {
        add(picture.ink, x + dx + picture.x, y + dy + picture.y);
      }
    }
    for (const index of unmatched.values()) {
      const old = olds[index];
      if (old) add(old.ink, x + old.x, y + old.y);
    }
  }

  function compare(old: Picture, picture: Picture, x: number, y: number, dx: number, dy: number): void {
    const moved = Math.abs(dx) > SAME_POSITION || Math.abs(dy) > SAME_POSITION;
    if (old === picture && !moved) return;
    const clips = old.clipRadius !== undefined || picture.clipRadius !== undefined;
    const isSameClip =
      old.clipRadius === picture.clipRadius &&
      old.size.width === picture.size.width &&
      old.size.height === picture.size.height;
    if (old === picture || old.opacity !== picture.opacity || (clips && (moved || !isSameClip))) {
      add(old.ink, x, y);
      add(picture.ink, x + dx, y + dy);
      return;
    }
    if (moved) {
      add(inkOfAll(old.commands), x, y);
      add(inkOfAll(picture.commands), x + dx, y + dy);
    } else if (old.commands !== picture.commands) {
      for (const area of damageInCommands(old.commands, picture.commands)) add(area, x, y);
    }
    if (old.children.length + picture.children.length > 0) compareAll(old.children, picture.children, x, y, dx, dy);
  }

  compareAll(before, after, 0, 0, 0, 0);
  return damage;
}
