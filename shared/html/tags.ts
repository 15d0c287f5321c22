import { tokenize } from 'html5parser';

/** The attributes that decide whether an element is seen. One that is absent is undefined. */
export interface Attributes {
  class?: string;
  id?: string;
  role?: string;
  style?: string;
  href?: string;
  hidden?: string;
  open?: string;
  'aria-hidden'?: string;
}

export interface TagHandler {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  text(start: number, end: number): void;
}

// The tokenizer's TokenKind, a const enum that cannot be imported. Quoted values follow these.
const [TEXT, OPEN, OPEN_END, CLOSE, SPACE, EQUALS, UNQUOTED] = [0, 1, 2, 3, 4, 5, 6];
const WANTED = /^(?:class|id|role|style|href|hidden|open|aria-hidden)$/i;
const NONE: Attributes = {};
// The tokenizer throws on a minified doctype, and reads the stray quote of `href="x""` as opening a value.
// Blanking the last character of each keeps every offset, and leaves what a browser would read.
const STUMBLES = /<!d|="[^"<>]*" ?"(?=[\s/>])/gi;

/** Reports a page's tags and text in order, with names in lower case. Comments and a cut-off tag are left out. */
export function readTags(html: string, handler: TagHandler): void {
  let tag: string | undefined;
  let attributes = NONE;
  let key: keyof Attributes | undefined;
  let isValue = false;
  let previous = TEXT;
  for (const { type, value, start, end } of tokenize(html.replace(STUMBLES, (match) => `${match.slice(0, -1)} `))) {
    if (type === TEXT) {
      if (tag === undefined) handler.text(start, end);
    } else if (type === OPEN) {
      tag = value;
      attributes = NONE;
      key = undefined;
    } else if (type === OPEN_END) {
      if (tag && tag[0] !== '!') {
        handler.open(tag, attributes);
        if (value === '/' && tag !== 'br') handler.close(tag);
      }
      tag = undefined;
    } else if (type === CLOSE) {
      handler.close(value.trimEnd());
    } else if (type > EQUALS) {
      if (isValue) {
        if (key) attributes[key] = type === UNQUOTED ? value : value.slice(1, -1);
      } else {
        // An unquoted value comes split at each slash, and `href=/a/hidden` hides nothing.
        key = previous !== UNQUOTED && WANTED.test(value) ? (value.toLowerCase() as keyof Attributes) : undefined;
        if (key) {
          if (attributes === NONE) attributes = {};
          attributes[key] = '';
        }
      }
    }
    if (type !== SPACE) isValue = type === EQUALS;
    previous = type;
  }
}
