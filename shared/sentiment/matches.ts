export const SPAN_BITS = 3;
export const SPAN_LENGTH = 7;

/** Every occurrence of a table row in a text, in order. */
export class Matches {
  count = 0;
  rows: Int32Array = new Int32Array(1024);
  /** `first token << SPAN_BITS | tokens`. A subword spans 0 tokens. */
  spans: Int32Array = new Int32Array(1024);
  /** How much the context makes it count. Below zero, it is negated. */
  values: Float32Array = new Float32Array(1024);

  add(row: number, span: number, value: number): void {
    const at = this.count++;
    if (at === this.rows.length) this.grow();
    this.rows[at] = row;
    this.spans[at] = span;
    this.values[at] = value;
  }

  scale(from: number, to: number, factor: number): void {
    for (let at = from; at < to; at++) this.values[at] *= factor;
  }

  private grow(): void {
    const { rows, spans, values } = this;
    this.rows = new Int32Array(rows.length * 2);
    this.spans = new Int32Array(rows.length * 2);
    this.values = new Float32Array(rows.length * 2);
    this.rows.set(rows);
    this.spans.set(spans);
    this.values.set(values);
  }
}
