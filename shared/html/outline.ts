import { type Attributes, NO_ATTRIBUTES } from './attributes.ts';
import {
  ARTICLE,
  BLOCK,
  CELL,
  endsSvg,
  FURNITURE,
  flagsOf,
  flagsOfName,
  HEADING,
  HEADLINE,
  HIDDEN,
  LINK,
  MAIN,
  PRE,
  UNLINKED,
  VOID,
} from './elements.ts';
import { Placeholders } from './streamed.ts';
import type { Tag, TagHandler } from './tags.ts';

/** What a page's elements of one name share. */
interface Kind {
  name: string;
  flags: number;
  /** If the next of its kind ends it: the elements that prevent that by lying between them. */
  bounds: readonly string[] | undefined;
  /** The innermost that is open. */
  innermost: Element | undefined;
}

export interface Element {
  kind: Kind;
  attributes: Attributes;
  parent: Element | undefined;
  /** The nearest ancestor of the same name. */
  namesake: Element | undefined;
  depth: number;
  /** The nearest block or cell, itself included. */
  block: Element;
  flags: number;
  /** Its own flags and its ancestors'. */
  within: number;
  /** Its descendants' flags. */
  holds: number;
  /** Whether its end is certain. One whose end tag was forgotten may have swallowed the document. */
  ended: boolean;
  /** The characters inside it, those of them in links, and the links. Furniture inside it is not counted. */
  length: number;
  linked: number;
  links: number;
  /** That of the passages inside it, as `weigh` last counted them. */
  weight: number;
}

/** A stretch of text between two tags. */
export interface Run {
  start: number;
  end: number;
  /** Its characters, less the white space at either end. */
  length: number;
  element: Element;
  /** The line breaks since the run before. Two or more end a paragraph. */
  breaks: number;
}

/** An element that the next of its kind ends, unless one of these lies between them. */
const ENDED_BY_NEXT = new Map(
  Object.entries({
    li: ['ul', 'ol', 'menu'],
    dd: ['dl'],
    dt: ['dl'],
    td: ['table'],
    th: ['table'],
    tr: ['table'],
    rt: [],
    rp: [],
    a: [],
    button: [],
  }),
);

/** The elements of a drawing that may hold HTML. */
const HTML_IN_SVG = ['foreignobject', 'desc', 'title'];

/** A Chinese, Japanese or Korean character says as much as several letters. One from a run's middle stands for all. */
const FIRST_WIDE = 0x2e80;
const WIDE_WEIGHT = 3;

/** Three links or more, with little but separators between them. */
const isMenu = ({ flags, holds, length, linked, links }: Element): boolean =>
  links >= 3 && length - linked <= Math.max(length / 5, links * 2) && !((flags | holds) & (MAIN | ARTICLE | UNLINKED));

/** Nests a page's elements as a browser would, near enough, at a constant cost for each tag however deep it lies. */
export class Outline implements TagHandler {
  /** Parents come before their children. The first stands for the page. */
  readonly elements: Element[] = [];
  readonly runs: Run[] = [];
  private readonly kinds = new Map<string, Kind>();
  private readonly byNumber: Kind[] = [];
  private readonly paragraph = this.kindNamed('p');
  private readonly svg = this.kindNamed('svg');
  private readonly placeholders = new Placeholders();
  private top: Element;
  private breaks = 0;

  constructor(private readonly html: string) {
    this.top = this.push(this.kindNamed('#page'), NO_ATTRIBUTES, BLOCK, undefined);
  }

  open(tag: Tag, attributes: Attributes): void {
    const kind = this.kindOf(tag);
    const { name, bounds } = kind;
    while (this.isInSvg() && endsSvg(name)) this.end(this.svg.innermost as Element);
    const earlier = bounds && this.nearest(kind, bounds);
    if (earlier) this.end(earlier);
    if (name === 'rt' || name === 'rp') this.closeKind(this.kindNamed(name === 'rt' ? 'rp' : 'rt'));
    const { within } = this.top;
    const flags = this.placeholders.resolve(name, attributes, flagsOf(name, kind.flags, attributes, within), within);
    const paragraph = flags & BLOCK && this.paragraph.innermost;
    if (paragraph && !(this.top.within & HIDDEN & ~paragraph.within)) this.end(paragraph);
    if (name === 'br' && !(this.top.within & HIDDEN)) this.breaks++;
    this.separate(flags | (this.top.within & HIDDEN));
    if (!(flags & VOID)) this.top = this.push(kind, attributes, flags, this.top);
  }

  close(tag: Tag): void {
    this.closeKind(this.kindOf(tag));
  }

  private closeKind({ name, innermost: element }: Kind): void {
    if (!element) {
      // Browsers read these two as start tags.
      if (name === 'br' || name === 'p') this.breaks += name === 'p' ? 2 : 1;
    } else if (element.flags || this.top.block.depth < element.depth) {
      this.end(element);
    }
  }

  text(start: number, end: number): void {
    const { top, html } = this;
    if (top.within & HIDDEN) return;
    let first = start;
    while (first < end && html.charCodeAt(first) <= 32) first++;
    if (first === end && this.breaks > 0 && !(top.within & PRE)) return;
    let last = end;
    while (last > first && html.charCodeAt(last - 1) <= 32) last--;
    const length = (last - first) * (html.charCodeAt((first + last) >> 1) >= FIRST_WIDE ? WIDE_WEIGHT : 1);
    top.length += length;
    this.runs.push({ start, end, length, element: top, breaks: this.breaks });
    this.breaks = 0;
  }

  isInSvg(): boolean {
    return (this.top.within & HIDDEN) > 0 && this.nearest(this.svg, HTML_IN_SVG) !== undefined;
  }

  /** Ends an element, and whatever is still open inside it. */
  end(element: Element): void {
    element.ended = true;
    while (this.top.parent && this.top.depth >= element.depth) {
      const { top } = this;
      const parent = top.parent as Element;
      if (top.flags & LINK && top.ended) {
        top.linked = top.length;
        top.links = 1;
      }
      if (top.flags & HEADING && top.length > 0 && (top.linked === top.length || top.within & LINK))
        top.holds |= HEADLINE;
      if (top.flags & (BLOCK | CELL)) {
        if (top.links === 0 && top.length > 0) top.holds |= UNLINKED;
        else if (isMenu(top)) {
          top.flags |= FURNITURE;
          top.ended = true;
        }
      }
      if (!(top.flags & FURNITURE && top.ended) || top.holds & MAIN) {
        parent.length += top.length;
        parent.linked += top.linked;
        parent.links += top.links;
      }
      parent.holds |= top.flags | top.holds;
      this.separate(top.flags | (top.within & HIDDEN));
      top.kind.innermost = top.namesake;
      this.top = parent;
    }
  }

  private kindOf({ name, number }: Tag): Kind {
    this.byNumber[number] ??= this.kindNamed(name);
    return this.byNumber[number];
  }

  private kindNamed(name: string): Kind {
    let kind = this.kinds.get(name);
    if (!kind) {
      kind = { name, flags: flagsOfName(name), bounds: ENDED_BY_NEXT.get(name), innermost: undefined };
      this.kinds.set(name, kind);
    }
    return kind;
  }

  /** The innermost open element of this kind, unless one of `bounds` is open inside it. */
  private nearest({ innermost: element }: Kind, bounds: readonly string[]): Element | undefined {
    const isBounded = element && bounds.some((bound) => (this.kinds.get(bound)?.innermost?.depth ?? 0) > element.depth);
    return isBounded ? undefined : element;
  }

  private separate(flags: number): void {
    if (!(flags & HIDDEN)) this.breaks = Math.max(this.breaks, flags & BLOCK ? 2 : flags & CELL ? 1 : 0);
  }

  private push(kind: Kind, attributes: Attributes, flags: number, parent: Element | undefined): Element {
    const depth = parent ? parent.depth + 1 : 0;
    const element: Element = {
      kind,
      attributes,
      parent,
      namesake: kind.innermost,
      depth,
      block: parent?.block as Element,
      flags,
      within: flags | (parent?.within ?? 0),
      holds: 0,
      ended: false,
      length: 0,
      linked: 0,
      links: 0,
      weight: 0,
    };
    if (flags & (BLOCK | CELL)) element.block = element;
    kind.innermost = element;
    this.elements.push(element);
    return element;
  }
}
