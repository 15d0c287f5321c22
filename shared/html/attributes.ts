export type Wanted = 'class' | 'id' | 'role' | 'style' | 'href' | 'hidden' | 'open' | 'aria-hidden' | 'shadowrootmode';

/** The attributes that decide whether an element is seen. One that is absent is undefined. */
export type Attributes = Record<Wanted, string | undefined>;

/** All have one shape, which V8 reads fastest. */
const blankAttributes = (): Attributes => ({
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
export const NO_ATTRIBUTES: Attributes = blankAttributes();

/** A name's length and first letter, which rule out most attributes before any string is made. */
const shapeOf = (text: string, start: number, end: number): number =>
  (end - start) * 32 + (text.charCodeAt(start) & 31);
const BY_SHAPE: (Wanted | undefined)[] = [];
for (const name of Object.keys(NO_ATTRIBUTES) as Wanted[]) BY_SHAPE[shapeOf(name, 0, name.length)] = name;

/** The attribute whose name stands here in any case, if it is one that matters. */
export function wantedAt(html: string, start: number, end: number): Wanted | undefined {
  const shape = shapeOf(html, start, end);
  const name = shape < BY_SHAPE.length ? BY_SHAPE[shape] : undefined;
  if (name === undefined) return undefined;
  for (let at = start; at < end; at++) if ((html.charCodeAt(at) | 32) !== name.charCodeAt(at - start)) return undefined;
  return name;
}

/** A tag's attributes with one more. Of two with one name, the first counts. */
export function withAttribute(earlier: Attributes, name: Wanted, value: string): Attributes {
  const attributes = earlier === NO_ATTRIBUTES ? blankAttributes() : earlier;
  // Most are one of these two, and V8 is slow at a key that varies.
  if (name === 'class') attributes.class ??= value;
  else if (name === 'href') attributes.href ??= value;
  else attributes[name] ??= value;
  return attributes;
}
