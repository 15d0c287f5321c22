/**
 * Reads the head of a tagger's `.prob` file, and returns the ambiguity classes (sets of tag names) that are smaller
 * than its open class, which is the one for unknown words.
 */
export function narrowClasses(file: Uint8Array): Set<string>[] {
  let at = 0;
  // The top two bits of a number's first byte say how many more bytes it has.
  const number = (): number => {
    const end = at + 1 + (file[at] >> 6);
    let value = file[at++] & 0x3f;
    while (at < end) value = (value << 8) | file[at++];
    return value;
  };
  const list = <Item>(item: () => Item): Item[] => Array.from({ length: number() }, item);
  const string = (): string => String.fromCharCode(...list(number));

  const openClass = list(number);
  list(() => [number(), number()]); // forbidden sequences
  const tags = list(string);
  list(() => [string(), number()]); // tag index
  list(() => [number(), list(number)]); // enforced sequences
  list(string); // preferences
  list(() => [string(), number()]); // constants
  return list(() => new Set(list(() => tags[number()]))).filter(({ size }) => size < openClass.length);
}
