import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

/** The attributes that decide whether an element is seen. */
const WANTED = ['class', 'id', 'role', 'style', 'href', 'hidden', 'open', 'aria-hidden'] as const;
type Wanted = (typeof WANTED)[number];

/** One that is absent is undefined. */
export type Attributes = { [name in Wanted]?: string };

export interface TagHandler {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  text(start: number, end: number): void;
  /** In a drawing, `title`, `style` and `script` hold markup, as any other element does. */
  isInSvg(): boolean;
}

const NONE: Attributes = {};
/** `TextWriter` decodes only the text that is kept. `<script/>` is XHTML's way to end one, and must not take the page. */
const OPTIONS = { decodeEntities: false, recognizeSelfClosing: true };

/** Gathers the tokenizer's offsets into tags. */
class TagReader implements TokenizerCallbacks {
  isAtEnd = false;
  private name = '';
  private attributes = NONE;
  private key: Wanted | undefined;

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
    this.attributes = NONE;
  }

  onattribname(start: number, end: number): void {
    const key = WANTED[WANTED.indexOf(this.nameAt(start, end) as Wanted)];
    // Of two with one name, the first counts.
    this.key = key && this.attributes[key] === undefined ? key : undefined;
    if (!this.key) return;
    if (this.attributes === NONE) this.attributes = {};
    this.attributes[key] = '';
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
    return this.html.slice(start, end).toLowerCase();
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
