// The HTML standard's tokenizer, less what a page's text does not need. Most of a page is scripts, styles and quoted
// values, which it leaps over where a general tokenizer steps through them. The tests hold it to htmlparser2's results.
import { type Attributes, NO_ATTRIBUTES, wantedAt, withAttribute } from './attributes.ts';

export interface Tag {
  /** In lower case. */
  name: string;
  /** A page's spellings of names are numbered from 0, so that a handler can keep what it knows of them in a list. */
  number: number;
  rawTextEnd: RegExp | undefined;
}

export interface TagHandler {
  open(tag: Tag, attributes: Attributes): void;
  close(tag: Tag): void;
  text(start: number, end: number): void;
  /** In a drawing, `title`, `style` and `script` hold markup, as any other element does. */
  isInSvg(): boolean;
}

const SLASH = 47;
const OPEN = 60;
const EQUALS = 61;
const CLOSE = 62;

export const isSpace = (code: number): boolean =>
  code <= 32 && (code === 32 || code === 10 || code === 9 || code === 13 || code === 12);
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const endsName = (code: number): boolean => code <= CLOSE && (code === CLOSE || code === SLASH || isSpace(code));

/** The elements that hold no markup, each with what ends it. */
const RAW_TEXT = new Map<string, RegExp>([['plaintext', /$/g]]);
for (const name of ['script', 'style', 'title', 'textarea', 'iframe', 'noembed', 'noframes', 'xmp'])
  RAW_TEXT.set(name, new RegExp(`</${name}[ \\t\\n\\f\\r/>]`, 'gi'));

/** A comment, a CDATA section, or anything else that only looks like a tag. */
const NO_TAG = /<!--(?:-?>|[\s\S]*?--!?>|[\s\S]*)|<!\[CDATA\[(?:[\s\S]*?\]\]>|[\s\S]*)|<(?:[!?]|\/(?!$))[^>]*>?/y;

class TagReader {
  /** Most tags have names of up to four letters, which are found by those letters as one number. */
  private readonly tags = new Map<number | string, Tag>();
  private at = 0;

  constructor(
    private readonly html: string,
    private readonly handler: TagHandler,
  ) {}

  read(): void {
    const { html, handler } = this;
    for (let from = 0; from < html.length; ) {
      const mark = html.charCodeAt(this.at) === OPEN ? this.at : this.find('<', this.at);
      if (mark > from) handler.text(from, mark);
      if (this.markup(mark)) from = this.at;
      else [from, this.at] = [mark, mark + 1];
    }
  }

  /** Reads what starts at this `<`, unless it is text. */
  private markup(mark: number): boolean {
    const { html } = this;
    if (mark + 1 >= html.length) return false;
    const first = html.charCodeAt(mark + 1);
    if (isLetter(first)) this.startTag(this.tagAt(mark + 1));
    else if (first === SLASH && isLetter(html.charCodeAt(mark + 2))) this.endTag(this.tagAt(mark + 2));
    else {
      NO_TAG.lastIndex = mark;
      if (!NO_TAG.test(html)) return false;
      this.at = NO_TAG.lastIndex;
    }
    return true;
  }

  private tagAt(start: number): Tag {
    const { html } = this;
    let at = start;
    let letters = 0;
    for (; at < html.length; at++) {
      const code = html.charCodeAt(at);
      if (endsName(code)) break;
      letters = at - start < 4 && code < 128 && letters >= 0 ? letters * 128 + code : -1;
    }
    this.at = at;
    const key = letters < 0 ? html.slice(start, at) : letters;
    let found = this.tags.get(key);
    if (!found) {
      const name = html.slice(start, at).toLowerCase();
      found = { name, number: this.tags.size, rawTextEnd: RAW_TEXT.get(name) };
      this.tags.set(key, found);
    }
    return found;
  }

  private endTag(tag: Tag): void {
    const { html, at } = this;
    if (at === html.length) return;
    this.handler.close(tag);
    this.at = (html.charCodeAt(at) === CLOSE ? at : this.find('>', at)) + 1;
  }

  private startTag(tag: Tag): void {
    const { name, rawTextEnd } = tag;
    const { html, handler } = this;
    let attributes = NO_ATTRIBUTES;
    let closesItself = false;
    while (this.at < html.length) {
      const code = html.charCodeAt(this.at++);
      if (code === CLOSE) {
        const isRaw = rawTextEnd !== undefined && !handler.isInSvg();
        handler.open(tag, attributes);
        // `<script/>` is XHTML's way to end one, and must not take the page.
        if (closesItself && name !== 'br') handler.close(tag);
        else if (isRaw) this.rawText(rawTextEnd);
        return;
      }
      if (isSpace(code)) continue;
      closesItself = code === SLASH;
      if (!closesItself) attributes = this.attribute(attributes);
    }
  }

  /** Reads the attribute whose first character was just passed, and returns the tag's with it. */
  private attribute(earlier: Attributes): Attributes {
    const { html } = this;
    let { at } = this;
    for (; at < html.length; at++) {
      const code = html.charCodeAt(at);
      if (code === EQUALS || endsName(code)) break;
    }
    const key = wantedAt(html, this.at - 1, at);
    let start = this.pastSpaces(at);
    let end = start;
    this.at = start;
    if (start < html.length && html.charCodeAt(start) === EQUALS) {
      start = end = this.pastSpaces(start + 1);
      const quote = html[start];
      if (quote === '"' || quote === "'") {
        end = this.find(quote, ++start);
        this.at = end + 1;
      } else {
        while (end < html.length && html.charCodeAt(end) !== CLOSE && !isSpace(html.charCodeAt(end))) end++;
        this.at = end;
      }
    }
    return key === undefined ? earlier : withAttribute(earlier, key, html.slice(start, end));
  }

  private rawText(ending: RegExp): void {
    const { html, at } = this;
    ending.lastIndex = at;
    this.at = ending.exec(html)?.index ?? html.length;
    if (this.at > at) this.handler.text(at, this.at);
  }

  private pastSpaces(from: number): number {
    let at = from;
    while (at < this.html.length && isSpace(this.html.charCodeAt(at))) at++;
    return at;
  }

  private find(character: string, from: number): number {
    const at = this.html.indexOf(character, from);
    return at < 0 ? this.html.length : at;
  }
}

/** Reports a page's tags and text in order. Comments and a cut-off tag are left out, and references are not decoded. */
export function readTags(html: string, handler: TagHandler): void {
  new TagReader(html, handler).read();
}
