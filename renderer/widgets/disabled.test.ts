import { describe, expect, test } from 'vitest';
import { colorAt, show } from '../headless.fixture.ts';
import { button, checkbox, column, link, radioGroup, segmented, select, slider, textField, toggle } from '../index.ts';

const options = [{ value: 'a', label: 'First' }];
const common = { id: 'it', label: 'Label', onChange: () => ({}), onPress: {} };

describe.each(['light', 'dark'])('in %s high contrast', (scheme) => {
  test.each([
    ['button', button, {}],
    ['link', link, {}],
    ['checkbox', checkbox, { value: true }],
    ['switch that is on', toggle, { value: true }],
    ['switch that is off', toggle, { value: false }],
    ['radio group', radioGroup, { options, value: 'a' }],
    ['segmented control', segmented, { options, value: 'a' }],
    ['slider', slider, { min: 0, max: 2, value: 1 }],
    ['select', select, { options, value: 'a' }],
    ['text field', textField, { value: 'Text' }],
  ])('a %s is fainter when it is disabled', async (_, widget, props) => {
    const view = ({ disabled }) => column({ padding: 8 }, [widget({ ...common, ...props, disabled })]);
    const { ui, set } = await show({}, view, { width: 240, height: 60, scheme, highContrast: true });
    const strongest = () => {
      const pixels = ui.pixels();
      const ground = Number.parseInt(colorAt(pixels, 0, 0).slice(3, 5), 16);
      return pixels.data.reduce(
        (most, value, at) => (at % 4 === 1 ? Math.max(most, Math.abs(value - ground)) : most),
        0,
      );
    };
    expect(strongest()).toBeGreaterThan(180);
    await set({ disabled: true });
    expect(strongest()).toBeLessThan(160);
  });
});
