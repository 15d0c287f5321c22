import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

type Wanted = 'class' | 'id' | 'role' | 'style' | 'href' | 'hidden' | 'open' | 'aria-hidden' | 'shadowrootmode';

/** The attributes that decide whether an element is seen. One that is absent is undefined. */
export type Attributes = Record<Wanted, string | undefined>;

/** All have one shape, which V8 reads fastest. */
const blank = (): Attributes => ({
  class: undefined,
  id: undefined,
  role: undefined,
  style: undefined,
  href: undefined,
  hidden: undefined,
  open: undefined,
  'aria-hidden': undefined,
  shadowrootmode: undefined,
});
export const NO_ATTRIBUTES: Attributes = blank();

export interface TagHandler {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  text(start: number, end: number): void;
  /** In a drawing, `title`, `style` and `script` hold markup, as any other element does. */
  isInSvg(): boolean;
}

/** A name's length and first letter, which rule out most attributes before any string is made. */
const shapeOf = (text: string, start: number, end: number): number =>
  (end - start) * 32 + (text.charCodeAt(start) & 31);
const BY_SHAPE: (Wanted | undefined)[] = [];
for (const name of Object.keys(NO_ATTRIBUTES) as Wanted[]) BY_SHAPE[shapeOf(name, 0, name.length)] = name;

/** `TextWriter` decodes only the text that is kept. `<script/>` is XHTML's way to end one, and must not take the page. */
const OPTIONS = { decodeEntities: false, recognizeSelfClosing: true };

/** Gathers the tokenizer's offsets into tags. */
class TagReader implements TokenizerCallbacks {
  isAtEnd = false;
  private name = '';
  private attributes = NO_ATTRIBUTES;
  private key: Wanted | undefined;
  /** Most tags have names of up to four letters. Each is made once, and found by those letters as one number. */
  private readonly shortNames = new Map<number, string>();

  constructor(
    private readonly html: string,
    private readonly handler: TagHandler,
  ) {}

  ontext(start: number, end: number): void {
    // At the end the tokenizer also reports what it has of some cut-off tags.
    if (!this.isAtEnd || this.html[start] === '<') this.handler.text(start, end);
  }

  onopentagname(start: number, end: number): void {
    this.name = this.nameAt(start, end);
    this.attributes = NO_ATTRIBUTES;
  }

  onattribname(start: number, end: number): void {
    const wanted = BY_SHAPE[shapeOf(this.html, start, end)];
    const key =
      wanted && (this.html.startsWith(wanted, start) || this.nameAt(start, end) === wanted) ? wanted : undefined;
    // Of two with one name, the first counts.
    this.key = key && this.attributes[key] === undefined ? key : undefined;
    if (!this.key) return;
    if (this.attributes === NO_ATTRIBUTES) this.attributes = blank();
    this.attributes[this.key] = '';
  }

  onattribdata(start: number, end: number): void {
    if (this.key) this.attributes[this.key] = this.html.slice(start, end);
  }

  onopentagend(): void {
    this.handler.open(this.name, this.attributes);
  }

  onselfclosingtag(): void {
    this.onopentagend();
    if (this.name !== 'br') this.handler.close(this.name);
  }

  onclosetag(start: number, end: number): void {
    this.handler.close(this.nameAt(start, end));
  }

  isInForeignContext(): boolean {
    return this.handler.isInSvg();
  }

  onattribend(): void {}
  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}

  private nameAt(start: number, end: number): string {
    let code = end - start <= 4 ? 0 : -1;
    for (let at = start; at < end && code >= 0; at++) {
      const letter = this.html.charCodeAt(at);
      code = letter > 0 && letter < 128 ? code * 128 + letter : -1;
    }
    let name = this.shortNames.get(code);
    if (name === undefined) {
      name = this.html.slice(start, end).toLowerCase();
      if (code >= 0) this.shortNames.set(code, name);
    }
    return name;
  }
}

/** Reports a page's tags and text in order, with names in lower case. Comments and a cut-off tag are left out. */
export function readTags(html: string, handler: TagHandler): void {
  const reader = new TagReader(html, handler);
  const tokenizer = new Tokenizer(OPTIONS, reader);
  tokenizer.write(html);
  reader.isAtEnd = true;
  tokenizer.end();
}
