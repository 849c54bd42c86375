export { button, type ButtonProps } from '../button.ts';
export { pressable, type PressableProps } from '../pressable.ts';
export { type Segment, segmented, type SegmentedProps } from '../segmented.ts';
export { toggle, type ToggleProps } from '../toggle.ts';
