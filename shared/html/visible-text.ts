import { chooseContent } from './content.ts';
import { PRE } from './elements.ts';
import { Outline } from './outline.ts';
import { readTags } from './tags.ts';
import { TextWriter } from './text-writer.ts';

/** What a reader sees of a page, with blocks as paragraphs, and the way back to the markup. */
export interface VisibleText {
  text: string;
  /** The offset in the page at which the character at this offset of `text` starts. */
  sourceStart(offset: number): number;
  /** The offset in the page at which the character before this offset of `text` ends. */
  sourceEnd(offset: number): number;
}

/**
 * The document in a web page, without what is hidden and, unless it `isWhole`, without the site around it. Takes linear time.
 *
 * @example
 * visibleText('<nav>Home</nav><h1>Caf&eacute;</h1><p>Very <b>good</b>').text; // 'Café\n\nVery good'
 */
export function visibleText(html: string, isWhole = false): VisibleText {
  const outline = new Outline(html);
  readTags(html, outline);
  outline.end(outline.elements[0]);
  const content = isWhole ? outline.runs : chooseContent(outline.elements, outline.runs);
  const writer = new TextWriter(html);
  let next = 0;
  for (const run of outline.runs) {
    const { start, end, element, breaks } = run;
    writer.breakLines(breaks);
    if (run !== content[next]) writer.space();
    else {
      writer.write(start, end, (element.within & PRE) > 0);
      next++;
    }
  }
  return {
    text: writer.toString(),
    sourceStart: (offset) => writer.locate(offset, 0),
    sourceEnd: (offset) => writer.locate(offset - 1, 1),
  };
}
