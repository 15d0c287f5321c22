import { DESCRIBED } from '../../../trainer/languages.ts';
import type { Document } from '../common/documents.ts';
import { readLines } from '../reviews/table.ts';

/** What each model learns from a kind of document. An interview is often part of a news story, so it has no genre. */
const KINDS: Record<string, { genre?: string; register: string }> = {
  talk: { genre: 'speech', register: 'spoken' },
  interview: { register: 'spoken' },
  terms: { genre: 'legal', register: 'informational' },
  news: { genre: 'news', register: 'narrative' },
  blog: { genre: 'other', register: 'narrative' },
  opinion: { genre: 'other', register: 'opinion' },
  howto: { genre: 'other', register: 'instructions' },
  forum: { genre: 'other', register: 'discussion' },
  report: { genre: 'other', register: 'informational' },
};

/** Model-written talks and interviews, of which the corpora have few. Other kinds keep their style from telling the label. */
export const writtenDocuments = (model: 'genre' | 'register'): Document[] =>
  readLines('documents.tsv', DESCRIBED).flatMap(({ kind, lang, text }, at) => {
    const label = KINDS[kind][model];
    return label ? { id: `written:${kind}:${at}`, source: 'model-written', lang, label, text, isExtra: true } : [];
  });
