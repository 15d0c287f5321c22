/** The running mean and deviation of the lengths of sentences or paragraphs. */
export class Lengths {
  count = 0;
  private total = 0;
  private squares = 0;

  add(length: number): void {
    this.count++;
    this.total += length;
    this.squares += length * length;
  }

  get mean(): number {
    return this.total / (this.count || 1);
  }

  get deviation(): number {
    return Math.sqrt(Math.max(0, this.squares / (this.count || 1) - this.mean ** 2));
  }
}
