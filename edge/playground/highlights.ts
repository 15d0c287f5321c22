import { REASONS, toneOf } from '../../shared/report/wording.ts';
import type { Answer, Evidence } from '../api/client.ts';
import { byId, element, withAmount } from './dom.ts';
import { isPole, signed, toneOfEvidence } from './wording.ts';

const MAX_MARKS = 1000;
const MAX_LISTED = 5;
/** Nearly every word weighs a little, and marking them all would hide those that matter. */
const FAINTEST = 0.3;

interface Mark extends Evidence {
  tone: string;
  /** From 0 to 1, against the strongest. */
  strength: number;
}

let shown: { text: string; marks: Mark[] } = { text: '', marks: [] };

/** The marks lie on a copy of the text, behind the text area. The copy also gives the area its height. */
function draw(text: string, marks: Mark[]): void {
  const parts: (Node | string)[] = [];
  let at = 0;
  for (const { start, end, tone, strength } of marks) {
    if (start < at) continue;
    parts.push(text.slice(at, start), withAmount(element('mark', tone, text.slice(start, end)), strength));
    at = end;
  }
  // A final line break takes up no line unless something follows it.
  byId('highlights').replaceChildren(...parts, `${text.slice(at)}\u200b`);
  shown = { text, marks };
}

/** Until the next answer comes, marks stay with their words, before an edit and after it. */
export function followEdit(text: string): void {
  if (text === shown.text) return;
  const shift = text.length - shown.text.length;
  const moved = shown.marks.flatMap((mark) => {
    const offset = [0, shift].find((each) => mark.start + each >= 0 && text.startsWith(mark.text, mark.start + each));
    return offset === undefined ? [] : { ...mark, start: mark.start + offset, end: mark.end + offset };
  });
  draw(text, moved);
}

/** What the numbers mean, or why there are none. */
function keyTo({ label, reason, evidence }: Answer): string {
  if (!evidence)
    return reason ? `No evidence: ${REASONS[reason].toLowerCase()}.` : 'This text is too long for evidence.';
  const isPolar = isPole(toneOf(label ?? ''));
  const sides = isPolar ? 'positive (+) or negative (−)' : `${label ?? 'the likeliest label'} (+) or away from it (−)`;
  return `How far each pushes the answer towards ${sides}. A push of 0.7 doubles the odds.`;
}

/** `evidence` comes strongest first. What concerns the whole text, such as its sentences' length, is only listed. */
export function showEvidence(text: string, answer: Answer): void {
  const { evidence = [] } = answer;
  const label = answer.label ?? '';
  const toned = evidence.slice(0, MAX_MARKS).map((item) => ({ ...item, tone: toneOfEvidence(label, item.weight) }));
  const inText = toned.filter((item) => text.slice(item.start, item.end) === item.text);
  const marks = inText
    .map((item) => ({ ...item, strength: Math.abs(item.weight / inText[0].weight) }))
    .filter(({ strength }) => strength >= FAINTEST)
    .sort((a, b) => a.start - b.start);
  draw(text, marks);

  const listed = toned.slice(0, MAX_LISTED).map(({ text: words, tone, weight }) => {
    const towardsTone = { positive: Math.abs(weight), negative: -Math.abs(weight) }[tone] ?? weight;
    return element('li', tone, element('bdi', '', words), element('small', '', signed(towardsTone)));
  });
  byId('evidence').replaceChildren(...listed);
  byId('evidence-key').textContent = keyTo(answer);
}
