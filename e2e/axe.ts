import axe from 'axe-core';

/** Each axe-core violation in a window, as its rule and its element. */
export async function violations(page) {
  if (await page.evaluate(() => globalThis.axe === undefined)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // The shadow's text is transparent, so `audit()` judges contrast from the draw commands instead.
    const result = await globalThis.axe.run({ rules: { 'color-contrast': { enabled: false } } });
    // `region` excuses a dialog for floating above the landmarks, but no other popup, even one that a landmark has by
    // `aria-owns`. Everything else is held to the rule, including a list box that is part of the page.
    const popups = [
      ...document.querySelectorAll('[role=menu], [role=tooltip]'),
      ...[...document.querySelectorAll('[role=combobox][aria-expanded=true]')].map((owner) =>
        document.getElementById(owner.getAttribute('aria-controls')),
      ),
    ];
    const floats = ({ target }) => {
      const element = document.querySelector(target[0]);
      // The rule names the outermost element that it can, which may be the popup's panel.
      const isPanelOf = (popup) => element === popup.parentElement && element.textContent === popup.textContent;
      return popups.some((popup) => popup && (popup.contains(element) || isPanelOf(popup)));
    };
    return result.violations.flatMap(({ id, nodes }) =>
      nodes.filter((node) => id !== 'region' || !floats(node)).map(({ html }) => `${id}: ${html.slice(0, 200)}`),
    );
  });
}
