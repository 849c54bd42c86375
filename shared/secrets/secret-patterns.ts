/**
 * One kind of secret. The match is the secret, apart from what the group `lead` holds. No pattern may scan far and then
 * fail, or a long text would take quadratic time: it takes the whole run, and `accepts` turns it down.
 */
export interface SecretPattern {
  readonly pattern: RegExp;
  accepts?(this: void, secret: string): boolean;
}

const { raw } = String;

/** Keys that their issuers mark with a prefix. */
const PREFIXED = [
  raw`[sr]k_(?:live|test|prod)_[A-Za-z\d]{8,}`, // Stripe
  raw`whsec_[A-Za-z\d+/]{16,}=*`,
  raw`gh[pousr]_[A-Za-z\d]{16,}`, // GitHub
  raw`github_pat_\w{20,}`,
  raw`gl(?:pat|ptt|dt|rt)-[\w-]{16,}`, // GitLab
  raw`(?:xox[a-z]|xapp)-[A-Za-z\d-]{8,}`, // Slack
  raw`(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16,}`, // AWS
  raw`AIza[\w-]{30,}`, // Google
  raw`(?:ya29\.|GOCSPX-)[\w-]{20,}`,
  raw`SG\.[\w-]{20,24}\.[\w-]{30,}`, // SendGrid
  raw`pypi-AgE[\w-]{30,}`,
  // npm, Hugging Face, Groq, Replicate, xAI, DigitalOcean, Shopify, Linear
  raw`(?:npm_|hf_|gsk_|r8_|xai-|do[opr]_v1_|shp(?:at|ca|pa|ss)_|lin_api_)[A-Za-z\d]{30,}`,
];

/** How the name of a secret ends, in any case: `DB_PASSWORD`, `clientSecret`, `API key`. */
const NAME =
  raw`(?:pass(?:word|wd|phrase|code)|pwd|[_.-]pass|secret|token|credentials?` +
  raw`|(?:api|access|account|auth|client|encryption|licen[cs]e|master|private|secret|signing)[ _.-]?key)` +
  raw`(?:[_-]?(?:base|confirm(?:ation)?|hash|value|prod|dev|test|\d{1,2}))?`;

/** A name, perhaps in quotes, and the sign after it. A comparison is not an assignment. */
const ASSIGNED = raw`${NAME}(?:\\?["'])?\]?[ \t]{0,40}(?::=|=>|[:=](?![:=>]))[ \t]{0,40}`;
const FLAG = raw`(?<![\w-])--[a-z-]{0,40}${NAME} {1,8}(?!-)`;
const LEAD = `(?:${ASSIGNED}|${FLAG})`;

/** Shows that a quote closed a string, as in `{"text":"Password:"}`, and did not open a value. */
const AFTER_STRING = raw`[,}\]]{1,4}(?:["'\s]|$)`;

/** Punctuation may be part of a password, so it ends a value only where the next pair or a gap follows. */
const BARE_VALUE = raw`(?!\\?["'\x60]|[{[(](?:["'{}\]]|\s|$))\S+?(?=[&;,][\w.-]{1,40}=|\\?["'],|,\\?"|[,;.\\"'\x60)}]{0,6}(?:\s|$))`;

/** What follows "Password:" in a form's message or a schema. */
const NOT_A_VALUE =
  /^(?:[!-/:-@[-`{-~]{1,3}|[*•]+|an?|at|the|is|was|has|must|should|cannot|not?|too|your|enter|please|required|optional|missing|invalid|incorrect|expired|unexpected|none|null|undefined|true|false|string|bearer|basic)$/i;

/** A property or a variable that holds a secret. */
export const SECRET_NAME: RegExp = new RegExp(`${NAME}$`, 'i');

/** The label of a control that takes a secret: "API key (optional)" and "Password for Ada", but not "Token name". */
export const SECRET_LABEL: RegExp = new RegExp(
  raw`(?:${NAME}|\bpin)(?:$|\s?[^\w\s.-]|\.+$|\s(?:for|of|to|from|again|here|confirmation)\b)`,
  'i',
);

/** In the order in which they are applied: what spans several words comes first. */
const PATTERNS: readonly SecretPattern[] = [
  // A block that has been cut short is hidden to the end of the text.
  { pattern: /-----BEGIN [A-Z\d ]{0,40}PRIVATE KEY(?: BLOCK)?-----[^]*?(?:-----END [A-Z\d ]{1,60}-----|$)/g },
  { pattern: new RegExp(raw`(?<lead>${LEAD}\\")(?!\\").+?(?=(?<!\\)\\"|$)`, 'gim') },
  ...['"', "'", '`'].map((quote) => ({
    pattern: new RegExp(raw`(?<lead>${LEAD}${quote})(?!${quote}|${AFTER_STRING})(?:\\[^]|[^])+?(?=${quote}|$)`, 'gi'),
  })),
  {
    pattern:
      /(?<lead>authorization(?:\\?["'])?[ \t]{0,8}[:=][ \t]{0,8}(?:\\?["'])?(?:bearer|basic|token) {1,8})[\w.~+/|:-]+=*/gi,
  },
  {
    pattern: /(?<lead>\bbearer[ \t]{1,8})[\w.~+/|-]{7,}[\w~+/-]=*/gi,
    accepts: (token) => token.length >= 24 || /\d|[a-z][A-Z]/.test(token),
  },
  { pattern: /(?<lead>\bbasic[ \t]{1,8})[a-z\d+/]{4,}=*/gi, accepts: isBasicCredential },
  { pattern: /(?<lead>:\/\/[^\s:/?#"]*:)(?!\d+[?#,])[^\s/"]+(?=@)/g },
  { pattern: /(?<lead>:\/\/)[\w-]{20,}(?=@)/g, accepts: isNotWords },
  { pattern: /(?<lead>[?&](?:key|sig|(?:x-amz-|x-goog-)?signature)=)[\w%+/=-]{16,}/gi, accepts: isNotWords },
  { pattern: /(?<lead>hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/g },
  {
    // An encrypted token has five parts, and a signed one three.
    pattern: /eyJ[\w-]{8,}(?:\.[\w-]*\.[\w-]{16,}\.[\w-]+\.[\w-]{16,}|\.[\w-]+(?:\.[\w-]*)?)?/g,
    accepts: (token) => token.includes('.'),
  },
  // An escape such as `\n` or `%20` ends in a letter or a digit, and still stands between words.
  { pattern: /(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2})sk-[\w-]{16,}/g, accepts: isNotWords },
  { pattern: new RegExp(raw`(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2})(?:${PREFIXED.join('|')})`, 'g') },
  {
    pattern: new RegExp(`(?<lead>${LEAD})${BARE_VALUE}`, 'gi'),
    accepts: (value) => !NOT_A_VALUE.test(value),
  },
];

/** V8 keeps a stack entry for each character of `x{16,}`, and throws after some millions. For `x{16}x*` it keeps none. */
export const SECRET_PATTERNS: readonly SecretPattern[] = PATTERNS.map(({ pattern: { source, flags }, accepts }) => ({
  pattern: new RegExp(source.replaceAll(/(\[[^[\]]+\]|\\w)\{(\d+),\}/g, '$1{$2}$1*'), flags),
  accepts,
}));

/** Every secret has one of these in it or before it. Most labels and cells have none. */
export const MAY_HOLD_SECRET: RegExp = /[:=]|--|bearer|basic|[\w/-]{11}/i;

/** `sk-learn-pipeline-notes` is a name. */
function isNotWords(text: string): boolean {
  return /[A-Z\d]|[a-z]{16}/.test(text);
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Whether it starts with a printable `user:` in base64, which the word in "Basic settings" does not. */
function isBasicCredential(text: string): boolean {
  if (text.length % 4 !== 0 && text.length < 16) return false;
  const sextet = (index: number): number => BASE64.indexOf(text[index] ?? '=');
  for (let bit = 0; bit + 8 <= text.length * 6; bit += 8) {
    const index = Math.floor(bit / 6);
    const byte = (((sextet(index) << 6) | sextet(index + 1)) >> (4 - (bit % 6))) & 0xff;
    if (byte === 0x3a) return !/^[A-Z]?[a-z]+$/.test(text);
    if (byte < 0x20 || byte > 0x7e) return false;
  }
  return false;
}
