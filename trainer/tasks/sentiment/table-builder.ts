import { type FeatureTable, keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import { negationId } from '../../../shared/sentiment/ids.ts';
import { CUE, EXTENDS, INERT, MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import type { Alphabet } from '../../../shared/text/alphabet.ts';
import { joinIds } from '../../../shared/text/hash.ts';
import { scan } from '../../../shared/text/scanner.ts';

/** Collects one language's features and cues into a table. */
export class TableBuilder {
  private readonly roles = new Map<number, number>();

  /** Starts from an earlier table's rows. */
  constructor(
    private readonly alphabet: Alphabet,
    earlier?: FeatureTable,
  ) {
    for (const [row, key] of earlier?.keys.entries() ?? []) this.roles.set(key, earlier?.roles[row] ?? 0);
  }

  addFeature(id: number): void {
    this.update(id, (role) => role & ~INERT);
  }

  /** Marks the start of a longer phrase, without making it a feature. */
  addPrefix(id: number): void {
    this.update(id, (role) => role | EXTENDS);
  }

  /** Makes a word or phrase a feature, and returns its id. */
  addPhrase(phrase: string): number {
    const id = this.addPath(phrase);
    this.addFeature(id);
    return id;
  }

  /** Gives the feature with this id a negation feature, and returns the id of that. */
  addNegation(id: number): number {
    const negation = negationId(keyOf(id));
    this.addFeature(negation);
    return negation;
  }

  addCue(phrase: string, cue: number): void {
    this.update(this.addPath(phrase), (role) => (role & ~CUE) | cue);
  }

  build(): FeatureTable {
    return tableOf(this.roles);
  }

  private addPath(phrase: string): number {
    const { ids, count } = scan(phrase, undefined, this.alphabet);
    if (count === 0 || count > MAX_PHRASE)
      throw new RangeError(`A phrase needs 1 to ${MAX_PHRASE} tokens: "${phrase}"`);
    let id = ids[0];
    for (let i = 1; i < count; i++) {
      this.addPrefix(id);
      id = joinIds(id, ids[i]);
    }
    return id;
  }

  private update(id: number, change: (role: number) => number): void {
    const key = keyOf(id);
    this.roles.set(key, change(this.roles.get(key) ?? INERT));
  }
}
