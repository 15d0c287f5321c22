import { isUtf8 } from 'node:buffer';
import type { ParquetParsers } from 'hyparquet';

/** ISO 8601 with all the digits that the file has, where a `Date` would keep three. */
const timestampWith =
  (digits: number) =>
  (ticks: bigint): string => {
    const perSecond = 10n ** BigInt(digits);
    const fraction = ((ticks % perSecond) + perSecond) % perSecond;
    const date: string | null = new Date(Number((ticks - fraction) / perSecond) * 1000).toJSON();
    const decimals = `.${String(fraction).padStart(digits, '0')}`.replace(/\.?0*$/, '');
    return date?.replace('.000', decimals) ?? String(ticks);
  };

export const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: timestampWith(3),
  timestampFromMicroseconds: timestampWith(6),
  timestampFromNanoseconds: timestampWith(9),
  dateFromDays: (days) => timestampWith(0)(BigInt(days) * 86_400n).split('T')[0],
};

/** A cell as JSON can hold it. A whole number too long for a double keeps its digits, and bytes that are no text are base64. */
export function plainValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== 'object' || value === null) return value ?? null;
  if (value instanceof Uint8Array) return Buffer.from(value).toString(isUtf8(value) ? 'utf8' : 'base64');
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, plainValue);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plainValue(inner)]));
}
