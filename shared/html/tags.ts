import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { type Attributes, NO_ATTRIBUTES, type Wanted, wantedAt, withAttribute } from './attributes.ts';

export interface Tag {
  /** In lower case. */
  name: string;
  /** A page's spellings of names are numbered from 0, so that a handler can keep what it knows of them in a list. */
  number: number;
}

export interface TagHandler {
  open(tag: Tag, attributes: Attributes): void;
  close(tag: Tag): void;
  text(start: number, end: number): void;
  /** In a drawing, `title`, `style` and `script` hold markup, as any other element does. */
  isInSvg(): boolean;
}

/** `TextWriter` decodes only the text that is kept. `<script/>` is XHTML's way to end one, and must not take the page. */
const OPTIONS = { decodeEntities: false, recognizeSelfClosing: true };

/** Most of a page is scripts, styles and quoted values, whose ends a search finds far sooner than the library's loop. */
class LeapingTokenizer extends (Tokenizer as unknown as new (
  ...given: ConstructorParameters<typeof Tokenizer>
) => Pick<Tokenizer, 'write' | 'end'> & { buffer: string; index: number }) {
  /** The page is written whole, so the buffer starts where it does. */
  fastForwardTo(code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  }
}

/** Gathers the tokenizer's offsets into tags. */
class TagReader implements TokenizerCallbacks {
  isAtEnd = false;
  private tag: Tag = { name: '', number: 0 };
  private attributes = NO_ATTRIBUTES;
  private key: Wanted | undefined;
  private value = '';
  /** Most tags have names of up to four letters, which are found by those letters as one number. */
  private readonly tags = new Map<number | string, Tag>();

  constructor(
    private readonly html: string,
    private readonly handler: TagHandler,
  ) {}

  ontext(start: number, end: number): void {
    // At the end the tokenizer also reports what it has of some cut-off tags.
    if (!this.isAtEnd || this.html[start] === '<') this.handler.text(start, end);
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.tagAt(start, end);
    this.attributes = NO_ATTRIBUTES;
  }

  onattribname(start: number, end: number): void {
    this.key = wantedAt(this.html, start, end);
    this.value = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.key) this.value = this.html.slice(start, end);
  }

  onattribend(): void {
    if (this.key) this.attributes = withAttribute(this.attributes, this.key, this.value);
  }

  onopentagend(): void {
    this.handler.open(this.tag, this.attributes);
  }

  onselfclosingtag(): void {
    this.onopentagend();
    if (this.tag.name !== 'br') this.handler.close(this.tag);
  }

  onclosetag(start: number, end: number): void {
    this.handler.close(this.tagAt(start, end));
  }

  isInForeignContext(): boolean {
    return this.handler.isInSvg();
  }

  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private tagAt(start: number, end: number): Tag {
    const { html, tags } = this;
    let letters = end - start <= 4 ? 0 : -1;
    for (let at = start; at < end && letters >= 0; at++) {
      const code = html.charCodeAt(at);
      letters = code > 0 && code < 128 ? letters * 128 + code : -1;
    }
    const key = letters < 0 ? html.slice(start, end) : letters;
    let tag = tags.get(key);
    if (!tag) {
      tag = { name: html.slice(start, end).toLowerCase(), number: tags.size };
      tags.set(key, tag);
    }
    return tag;
  }
}

/** Reports a page's tags and text in order, with names in lower case. Comments and a cut-off tag are left out. */
export function readTags(html: string, handler: TagHandler): void {
  const reader = new TagReader(html, handler);
  const tokenizer = new LeapingTokenizer(OPTIONS, reader);
  tokenizer.write(html);
  reader.isAtEnd = true;
  tokenizer.end();
}
