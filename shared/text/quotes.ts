// Tells what the writer of an e-mail says from its history and signature. It goes by layout, which all languages share.

/** No rule looks further into a line, so none is slow on a long one. */
const LONGEST_LINE = 300;
/** A longer text is no e-mail, and its lines would take much memory. */
const MOST_LINES = 20_000;
const MOST_SIGNATURE_LINES = 8;
const LONGEST_SIGNATURE_LINE = 80;

const QUOTED = /^\s{0,3}>(?![.:_=]|\d)/;
const INTRODUCES = /[:：]\s*$/;
const ADDRESS = /\w@\w/;
const TIME = /\d[:.h]\d\d\b/;
const YEAR = /\b(19|20|25)\d\d|\d[./-]\d\d?[./-]\d\d/;
/** "From: Anna", and its like in any language. */
const FIELD = /^\*?[\p{L}\p{M}][\p{L}\p{M} ]{0,20}[:：]/u;
const RULE = /^\s*[-_]{4}/;
/** "--", or a few words and a comma, as in "Kind regards,". */
const CLOSES = /^(--|\p{Lu}[\p{L}\p{M}]*( [\p{L}\p{M}]+){0,3},)\s*$/u;
/** A line that says something, as a signature's lines do not. */
const SENTENCE = /(\S+ +){2}\p{Ll}+[.!?]\s*$|[。！？]\s*$|(\p{Ll}+ ){4}/u;

/** After a line break: a quotation, a rule or two fields. Before it or the end: an introduction with a date, or a closing. */
const TELLING_BREAK =
  /\n(?:\s{0,3}>|--|[^\n:：]{1,22}?[:：].*\r?\n[^\n:：]{1,22}[:：])|(?<=(?:\d\d.*[:：]|(?:^|\n)(?:[^\s,]+ ){0,3}[^\s,]+,)[^\S\n]*)/y;

/** Most texts have no line that could matter, and this finds that out at the speed of a search. */
function mayQuote(text: string): boolean {
  let at = text.indexOf('\n');
  if (at < 0) return false;
  for (; at >= 0; at = text.indexOf('\n', at + 1)) if (isTelling(text, at)) return true;
  return QUOTED.test(text) || isTelling(text, text.length);
}

function isTelling(text: string, at: number): boolean {
  TELLING_BREAK.lastIndex = at;
  return TELLING_BREAK.test(text);
}

const isBlank = (line: string): boolean => line.trim() === '';

/** Whether the rest of the text, from this line on, is an earlier message. */
function opensHistory(lines: readonly string[], at: number): boolean {
  const line = lines[at];
  if (INTRODUCES.test(line) && YEAR.test(line) && (ADDRESS.test(line) || TIME.test(line))) {
    // If marks say what is quoted, the writer may answer between the quotations.
    return !lines.slice(at + 1, at + 3).some((next) => QUOTED.test(next));
  }
  const fields = lines.slice(at, at + 3);
  const isHeader = fields.length === 3 && fields.every((field) => FIELD.test(field));
  const isDated = (field: string): boolean => YEAR.test(field) && TIME.test(field);
  return (
    isHeader && fields.some(isDated) && (fields.some((field) => ADDRESS.test(field)) || RULE.test(lines[at - 1] ?? ''))
  );
}

function opensSignature(lines: readonly string[], at: number): boolean {
  const rest = lines.slice(at + 1);
  const isShort = (line: string): boolean => line.length <= LONGEST_SIGNATURE_LINE && !SENTENCE.test(line);
  return at > 0 && CLOSES.test(lines[at]) && /^\s*\P{Ll}/u.test(rest[0] ?? '') && rest.every(isShort);
}

/** For each line, whether it is the writer's own. */
function ownLines(lines: readonly string[]): boolean[] {
  const history = lines.findIndex((_, at) => opensHistory(lines, at));
  // A forwarded message is what the text is about.
  const isForwarded = /forward|fwd/i.test(lines.slice(Math.max(0, history - 2), history).join());
  const end = history < 0 || isForwarded ? lines.length : history - Number(RULE.test(lines[history - 1] ?? ''));
  const isOwn = lines.map((_, at) => at < end);
  for (let at = 0, last = -1, isList = false; at < end; at++) {
    if (isBlank(lines[at])) continue;
    if (QUOTED.test(lines[at]) && (last < 0 || !QUOTED.test(lines[last]))) {
      // One word and a colon, as in "Cons:", opens a list. More words name who is quoted.
      const isIntroduced = last >= 0 && INTRODUCES.test(lines[last]);
      isList = isIntroduced && /^\p{L}+:\s*$/u.test(lines[last]);
      if (isIntroduced && !isList) isOwn[last] = false;
    }
    if (QUOTED.test(lines[at]) && !isList) isOwn[at] = false;
    last = at;
  }
  const written = [...lines.keys()].filter((at) => isOwn[at] && !isBlank(lines[at])).slice(-MOST_SIGNATURE_LINES - 2);
  const closing = written.map((at) => lines[at]);
  const signature = closing.findIndex((_, at) => opensSignature(closing, at));
  return signature < 0 ? isOwn : isOwn.fill(false, written[signature]);
}

/**
 * The text with spaces in place of its quoted history and signature, so that offsets stay true. If nothing else would
 * remain, it is the whole text.
 *
 * @example
 * withoutQuotes('Works now.\n> It is broken!'); // 'Works now.\n               '
 */
export function withoutQuotes(text: string): string {
  if (!mayQuote(text)) return text;
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) return text;
  const half = LONGEST_LINE / 2;
  const isOwn = ownLines(
    lines.map((line) => (line.length > LONGEST_LINE ? line.slice(0, half) + line.slice(-half) : line)),
  );
  if (!isOwn.includes(false) || !lines.some((line, at) => isOwn[at] && /[\p{L}\p{So}]/u.test(line))) return text;
  return lines.map((line, at) => (isOwn[at] ? line : ' '.repeat(line.length))).join('\n');
}
