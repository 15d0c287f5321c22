import { type Dated, dayOf, isoDate } from '../dates/days.ts';
import type { Quote } from '../report.ts';

const LONGEST = 280;
/** A shorter text seldom says why. */
const SHORTEST_TELLING = 30;
const CLEAR = 0.7;

/** A row that might be quoted. */
export interface Source {
  /** What the model read of it. It is worked out only for the few rows that rank high enough. */
  text(): string;
  length: number;
  scores: Record<string, number>;
  language: string;
  place: string;
  dated?: Dated;
}

/** The higher, the more worth quoting for a label. */
export type Ranking = (source: Source, confidence: number) => number;

/** Clear texts that can be shown whole come first. */
function tier({ length }: Source, confidence: number): number {
  return 4 * Number(confidence >= CLEAR) + 2 * Number(length >= SHORTEST_TELLING) + Number(length <= LONGEST);
}

export const CLEAREST: Ranking = (source, confidence) => 2 * tier(source, confidence) + confidence;

/** The day counts for more than the length, so that what is kept is of the last period. */
export const LATEST: Ranking = (source, confidence) =>
  (confidence >= CLEAR ? 1e7 : 0) +
  20 * (typeof source.dated === 'number' ? source.dated : 0) +
  CLEAREST(source, confidence);

/** Joining characters makes a string of its own, where a slice would keep its whole block of the file alive. */
function excerptOf(text: string): string {
  const line = text.trim().slice(0, 8 * LONGEST);
  const characters = [...line.replace(/[\s\p{Cc}]+/gu, ' ')];
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join('')}…` : characters.join('');
}

/** A text that is too long to quote whole, from a word shortly before the place that matters. */
export function excerptAround(text: string, place: number): string {
  if (text.length <= LONGEST || place <= LONGEST / 2) return text;
  return `…${text.slice(place - LONGEST / 4).replace(/^(\S{0,20}\s|\p{Cs})/u, '')}`;
}

type Kept = Omit<Quote, 'date'> & { rank: number; dated?: Dated };

/** The best few different texts for each label, out of any number. */
export class QuotePicker {
  private readonly kept = new Map<string, Kept[]>();

  constructor(
    private readonly ranking: Ranking,
    private readonly size: number,
  ) {}

  offer(source: Source, label: string): void {
    const confidence = source.scores[label];
    const rank = this.ranking(source, confidence);
    const kept = this.kept.get(label) ?? [];
    if (kept.length === this.size && rank <= kept[this.size - 1].rank) return;
    const { language, place, dated } = source;
    const text = excerptOf(source.text());
    const twin = kept.find((other) => other.text.toLowerCase() === text.toLowerCase());
    if (twin && twin.rank >= rank) return;
    const best = [...kept.filter((other) => other !== twin), { text, label, confidence, language, place, dated, rank }];
    this.kept.set(label, best.sort((a, b) => b.rank - a.rank).slice(0, this.size));
  }

  quotesFor(label: string): Quote[] {
    return (this.kept.get(label) ?? []).map(({ rank: _, dated, ...quote }) =>
      dated === undefined ? quote : { ...quote, date: isoDate(dayOf(dated)) },
    );
  }
}
