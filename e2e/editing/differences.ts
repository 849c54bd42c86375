const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}](?<=\p{L})/u;

const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\ufe0f]/u;
const NUMBER_EDGE = /\P{N}\|\p{N}|\p{N}\ufe0f?\u20e3?\|(?!\p{N})/u;
const SHAPED = /^[\p{Script=Arabic}\p{Script=Devanagari}\p{Script=Tamil}]/u;

const ends = ({ anchor, head }) => [Math.min(anchor, head), Math.max(anchor, head)];
const lineAt = (value, offset) => value.split('\n')[value.slice(0, offset).split('\n').length - 1];
const touchesEmoji = (value, at) => EMOJI.test(value.slice(Math.max(0, at - 2), at + 2));
/** A click with Shift goes on in the unit of the last click without. */
const clicksOf = (step, earlier) => (step.shift ? earlier.findLast((each) => each.click && !each.shift) : step)?.clicks;
const isMixed = (line) => /[\u0590-\u06ff]/.test(line) && /[^\P{L}\u0590-\u06ff]|[\p{N}\p{RI}]/u.test(line);
const isRange = ({ anchor, head }) => anchor !== head;
const isSame = (a, b) => a.value === b.value && a.anchor === b.anchor && a.head === b.head;
const isHorizontal = ({ key = '' }) => /Left|Right/.test(key);
const isByPlace = ({ key = '', click }) => click !== undefined || /Up|Down/.test(key);

/** Where we differ on purpose. `docs/text.md` lists the same. Each is asked only about a step whose results differ. */
const DIFFERENCES = {
  'selected text is not dragged': ({ step, before, native }) =>
    step.to && step.clicks === 1 && isRange(before) && isSame(before, native),

  'a control scrolls no further than it must': ({ step, before }) => step.click && before.overflows,

  'a flag does not set the direction': ({ step, before }) =>
    (isHorizontal(step) || isByPlace(step)) &&
    before.value.split('\n').some((line) => /^\P{L}*\p{RI}/u.test(line) && RIGHT_TO_LEFT.test(line)),

  'arrows follow the direction of their own paragraph': ({ step, before: { value, head, anchor } }) =>
    isHorizontal(step) &&
    [head, anchor].some((offset) => RIGHT_TO_LEFT.test(lineAt(value, offset)) !== RIGHT_TO_LEFT.test(value)),

  'an arrow leaves a selection the way that it moves the caret': ({ step, before, native, ours }) =>
    /^Arrow(Left|Right)$/.test(step.key) &&
    String(ends({ anchor: native.head, head: ours.head })) === String(ends(before)) &&
    RIGHT_TO_LEFT.test(before.value.slice(...ends(before))) !== RIGHT_TO_LEFT.test(lineAt(before.value, before.head)),

  'a place near the middle of a grapheme may round the other way': ({ step, before, native, ours }) =>
    isByPlace(step) &&
    ['anchor', 'head'].every((end) => {
      const apart = before.value.slice(...ends({ anchor: native[end], head: ours[end] }));
      // Up and Down start from a caret that Chromium has rounded to a pixel.
      // Chromium 156 makes a line of both directions a pixel or two wider in a control than on a canvas.
      const mayRound = !step.click || SHAPED.test(apart) || isMixed(lineAt(before.value, ours[end]));
      return apart === '' || (mayRound && [...new Intl.Segmenter().segment(apart)].length === 1);
    }),

  'digits after right-to-left letters are kerned': ({ step, before: { value }, native, ours }) =>
    isByPlace(step) &&
    /[\u0590-\u06ff]\P{L}*\d\.\d/u.test(lineAt(value, native.head)) &&
    ['anchor', 'head'].every((end) => Math.abs(native[end] - ours[end]) <= 1),

  'brackets among both directions are paired as Unicode says': ({ step, before, native }) =>
    (isByPlace(step) || /Home|End/.test(step.key)) &&
    [before.head, native.head].some((at) => isMixed(lineAt(before.value, at)) && /[()]/.test(lineAt(before.value, at))),

  'at the edge of a number in right-to-left text, the caret goes where it was aimed': ({
    step,
    before: { value },
    native,
    ours,
  }) =>
    isByPlace(step) &&
    ['anchor', 'head'].some(
      (end) =>
        native[end] !== ours[end] &&
        NUMBER_EDGE.test(`${value.slice(0, native[end])}|${value.slice(native[end])}`) &&
        isMixed(lineAt(value, native[end])),
    ),

  'a double click selects one emoji': ({ step, earlier, before, native, ours }) =>
    clicksOf(step, earlier) === 2 &&
    [native, ours].some((state) => ends(state).some((at) => touchesEmoji(before.value, at))),

  'a selection grows by whole words or lines from where it began': ({ step, earlier, before, native, ours }) => {
    if (!(step.to ?? step.shift)) return false;
    const isBidi = [native.anchor, native.head].some((at) => isMixed(lineAt(before.value, at)));
    const isWhole = ends(native).every((at) => at === 0 || at === before.value.length || before.value[at - 1] === '\n');
    const clicks = clicksOf(step, earlier);
    return clicks > 1 && (String(ends(native)) === String(ends(ours)) || (clicks === 2 ? isBidi : !isWhole));
  },

  'a move by word may pass the start of a line, or stop there': ({ step, before: { value, head }, native, ours }) =>
    /^Control.*Arrow(Left|Right)$/.test(step.key) &&
    [
      [native.head, ours.head],
      [ours.head, native.head],
    ].some(([near, far]) => /^\n[^\p{L}\p{N}]/u.test(value.slice(near - 1)) && (near - head) * (far - near) > 0),

  'a triple click on an empty last line selects nothing': ({ step, before: { value }, ours }) =>
    step.clicks === 3 && value.endsWith('\n') && [ours.anchor, ours.head].includes(value.length),
};

/** The name of the deliberate difference that explains a step, if one does. */
export function knownDifference(outcome) {
  return outcome.step && Object.keys(DIFFERENCES).find((name) => DIFFERENCES[name](outcome));
}
