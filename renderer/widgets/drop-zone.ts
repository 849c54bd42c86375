import { Upload } from 'lucide';
import type { FileGrant } from '../../shared/files.ts';
import { FONTS } from '../text/font.ts';
import { type View, viewOf } from '../view/view.ts';
import type { Widget } from '../view/widget.ts';
import { column, type ViewProps } from './box.ts';
import { icon } from './icon.ts';
import { pressable } from './pressable.ts';
import { text } from './text.ts';

export interface DropZoneProps<Msg, Browse = Msg> extends ViewProps {
  /** Shown, and the accessible name. */
  readonly label: string;
  readonly description?: string;
  onFileDrop(this: void, files: readonly FileGrant[]): Msg;
  /** Sent for a click, Enter or Space. Answer it with a dialog, which is the way in for those who cannot drag. */
  readonly onBrowse: Browse;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
}

const widget: Widget<DropZoneProps<unknown>> = {
  wraps: true,
  layout: (props) => ({ ...props, direction: 'row' }),
  behavior: ({ onFileDrop, disabled }) => (disabled ? {} : { onFileDrop }),
  children({ id, label, description, onBrowse, disabled, autofocus }, { isDropTarget }) {
    const look = isDropTarget
      ? ({ background: 'accentSoft', border: 'focus' } as const)
      : ({ background: 'surface', border: 'outline' } as const);
    const ink = disabled ? 'disabled' : isDropTarget ? 'accentText' : 'text';
    const quiet = disabled ? ink : 'muted';
    return [
      pressable(
        {
          id,
          label,
          description,
          disabled,
          autofocus,
          onPress: onBrowse,
          grow: 1,
          padding: 'xl',
          radius: 'panel',
          ...look,
        },
        [
          column({ grow: 1, align: 'center', gap: 4 }, [
            column({ paddingBottom: 6 }, [icon({ size: 24, color: isDropTarget ? ink : quiet }, Upload)]),
            text({ font: FONTS.label, color: ink, textAlign: 'center' }, label),
            description !== undefined && text({ font: FONTS.caption, color: quiet, textAlign: 'center' }, description),
          ]),
        ],
      ),
    ];
  },
};

/** A place to drop files, which lights up under them and is also a button. */
export function dropZone<const Msg, const Browse>(props: DropZoneProps<Msg, Browse>): View<NoInfer<Msg | Browse>> {
  // The id belongs to the button inside, which is what has the focus and the semantics.
  return { ...viewOf<DropZoneProps<unknown>, undefined, Msg | Browse>(widget, props), id: undefined };
}
