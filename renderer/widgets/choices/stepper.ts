import { type View, viewOf } from '../../view/view.ts';
import type { Widget } from '../../view/widget.ts';
import { decorate } from '../box.ts';
import { drawIcon, type IconShape } from '../icon.ts';
import { pointerTint } from '../press.ts';
import { FIELD_BUTTON } from './field.ts';

interface Props {
  readonly id: string | undefined;
  readonly label: string;
  readonly icon: IconShape;
  readonly shortcut: string;
  readonly disabled: boolean;
  readonly onStep: unknown;
}

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 60;
const ICON = 14;

const widget: Widget<Props> = {
  layout: () => ({ width: FIELD_BUTTON, height: FIELD_BUTTON }),
  paint({ icon, disabled }, cx) {
    const background = pointerTint(cx, disabled);
    const inset = (FIELD_BUTTON - ICON) / 2;
    return [
      ...decorate({ background, radius: 'small' }, cx),
      drawIcon(icon, { x: inset, y: inset }, cx.color(disabled ? 'disabled' : 'muted'), ICON),
    ];
  },
  semantics: ({ label, shortcut, disabled }) => ({
    role: 'button',
    text: label,
    shortcut,
    disabled,
    actions: ['activate'],
  }),
  event({ disabled, onStep }, event, cx) {
    const isHeld = event.type === 'pointer-down' || (event.type === 'tick' && cx.pressed);
    if (disabled) return isHeld;
    const steps = isHeld ? cx.hovered : event.type === 'action' && event.action.type === 'activate';
    if (isHeld) cx.wakeAfter(event.type === 'tick' ? REPEAT_MS : FIRST_REPEAT_MS);
    if (steps) cx.send(onStep);
    return isHeld || steps;
  },
};

/** A button for the pointer, which acts as it goes down and repeats while it is held. */
export function stepper(props: Props): View<unknown> {
  return viewOf(widget, props);
}
