import { showAnswers, showSentences } from './answers.ts';
import { byId, element } from './dom.ts';
import { followEdit, showEvidence } from './highlights.ts';
import { showRequest } from './request-panel.ts';
import { SAMPLES } from './samples.ts';
import { type Connection, messageOf } from './service.ts';
import { languageName } from './wording.ts';

/** Long enough to spare the rate limit a request for every key, and short enough to feel immediate. */
const TYPING_PAUSE_MS = 60;

const area = byId<HTMLTextAreaElement>('text');
const language = byId<HTMLSelectElement>('language');
const explained = byId<HTMLSelectElement>('explained');
const samples = byId('samples');
let pending = new AbortController();

async function classify({ client, models, hasKey }: Connection, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  const text = area.value;
  const names = models.map(({ name }) => name);
  const request = { text, lang: language.value || undefined, models: names, explain: true, sentences: true };
  showRequest(request, hasKey);
  try {
    const [result] = (await client.classify(request, { signal })).results;
    const { label, evidence, sentences } = result[explained.value];
    // The highlights must break into lines as the text does, and that depends on the language.
    for (const layer of [area, byId('highlights'), byId('sentences'), byId('evidence')]) layer.lang = result.language;
    showAnswers(models, result);
    showEvidence(text, label ?? '', evidence ?? []);
    showSentences(text, sentences ?? names.map((name) => result[name].sentences).find(Boolean) ?? []);
    showProblem('');
  } catch (error) {
    if (!signal.aborted) showProblem(messageOf(error));
  }
}

/** Answers to an earlier text must not pass for this one's. */
function showProblem(message: string): void {
  byId('text-problem').textContent = message;
  document.body.classList.toggle('stale', message !== '');
}

function refresh(connection: Connection, delay = 0): void {
  pending.abort();
  pending = new AbortController();
  setTimeout(classify, delay, connection, pending.signal);
  for (const button of samples.querySelectorAll('button')) button.ariaPressed = String(button.value === area.value);
}

function offerSamples(connection: Connection, languages: readonly string[]): void {
  for (const { name, text, lang, task } of SAMPLES) {
    if (!languages.includes(lang) || !connection.models.some((model) => model.task === task)) continue;
    const button = Object.assign(element('button', task, name), { type: 'button', value: text });
    if (task === 'sentiment') button.lang = lang;
    button.onclick = () => {
      area.value = text;
      language.value = '';
      explained.value = connection.models.find((model) => model.task === task)?.name ?? explained.value;
      followEdit(text);
      refresh(connection);
    };
    samples.append(button);
  }
}

export function startTextPanel(connection: Connection): void {
  const languages = [...new Set(connection.models.flatMap((model) => model.languages))];
  const options = languages.map((code) => new Option(languageName(code), code));
  language.append(...options.sort((a, b) => a.text.localeCompare(b.text)));
  explained.append(...connection.models.map(({ name }) => new Option(name, name)));
  offerSamples(connection, languages);

  area.addEventListener('input', () => refresh(connection, TYPING_PAUSE_MS));
  language.onchange = () => refresh(connection);
  explained.onchange = () => refresh(connection);
  if (area.value === '') samples.querySelector('button')?.click();
  refresh(connection);
}

area.addEventListener('input', () => followEdit(area.value));
followEdit(area.value);
