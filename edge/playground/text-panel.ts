import { hasAspects } from '../../shared/aspects/models.ts';
import { type ClassifyRequest, MAX_DETAILED_LENGTH, type Result } from '../api/client.ts';
import { showAnswers } from './answers.ts';
import { aspectOptions, showAspects } from './aspects.ts';
import { byId } from './dom.ts';
import { follower } from './follower.ts';
import { followEdit, showEvidence } from './highlights.ts';
import { languageGroups } from './language-menu.ts';
import { messageOf, offerRetry } from './problem.ts';
import { showRequest } from './request-panel.ts';
import { markSample, offerSamples } from './sample-bar.ts';
import { SAMPLES } from './samples.ts';
import { showSentences } from './sentences.ts';
import { classify, type ServedModel } from './service.ts';

/** An input method's unfinished spelling is not yet the text, but a phone's keyboard may leave its last word so for good. */
const COMPOSING_PAUSE_MS = 800;

/** It opens with a tag, and somewhere closes one. */
const isMarkup = (text: string): boolean => /^\s*<[a-z!?]/i.test(text) && /<\/[a-z]\w*>/i.test(text);

const area = byId<HTMLTextAreaElement>('text');
const language = byId<HTMLSelectElement>('language');
const explained = byId<HTMLSelectElement>('explained');
const html = byId<HTMLInputElement>('html');
/** What the user has set. Until then the page decides for each text. */
const chosen: { model?: string; html?: boolean } = {};
let isComposing = false;
let composingPause: ReturnType<typeof setTimeout> | undefined;

type TextRequest = ClassifyRequest & { text: string };

function requestFor(models: readonly ServedModel[]): TextRequest {
  const isDetailed = area.value.length <= MAX_DETAILED_LENGTH || undefined;
  return {
    text: area.value,
    lang: language.value || undefined,
    html: html.checked || undefined,
    models: models.map(({ name }) => name),
    explain: isDetailed,
    sentences: isDetailed,
    ...(isDetailed && aspectOptions(models, 'topics')),
  };
}

/** The first model that has evidence, of the kind that a sample shows off. */
function modelToExplain(models: readonly ServedModel[], text: string, result: Result): string {
  const task = SAMPLES.find((sample) => sample.text === text)?.task;
  const able = models.filter(({ name }) => result[name].evidence);
  return chosen.model ?? (able.find((model) => model.task === task) ?? able[0] ?? models[0]).name;
}

function show(models: readonly ServedModel[], request: TextRequest, result: Result): void {
  explained.value = modelToExplain(models, request.text, result);
  const answer = result[explained.value];
  // The highlights must break into lines as the text does, and that depends on the language.
  const layers = [
    byId('aspects'),
    byId('sentences'),
    byId('evidence'),
    ...(isComposing ? [] : [area, byId('highlights')]),
  ];
  for (const layer of layers) layer.lang = result.language;
  showAnswers(models, result, request.lang !== undefined);
  showEvidence(request.text, answer);
  followEdit(area.value);
  const answers = [answer, ...models.map(({ name }) => result[name])];
  showAspects(answers.find(({ aspects }) => aspects)?.aspects ?? []);
  showSentences(request, answers.find(({ sentences }) => sentences)?.sentences ?? []);
}

/** Answers to an earlier text must not pass for this one's. */
function setFreshness(state: 'current' | 'updating' | 'failed'): void {
  document.body.dataset.answers = state;
  byId('answer-card').ariaBusy = String(state === 'updating');
  const note = { current: '', updating: 'Updating…', failed: 'Out of date' }[state];
  for (const badge of document.querySelectorAll('.freshness')) badge.textContent = note;
  if (state === 'current') byId('text-problem').replaceChildren();
}

export function startTextPanel(models: readonly ServedModel[]): void {
  const isCurrent = (request: TextRequest): boolean => JSON.stringify(request) === JSON.stringify(requestFor(models));
  const send = follower(async (signal) => {
    const request = requestFor(models);
    showRequest(request);
    try {
      show(models, request, (await classify(request, signal))[0]);
      if (isCurrent(request)) setFreshness('current');
    } catch (error) {
      if (signal.aborted) return;
      setFreshness('failed');
      offerRetry('text-problem', messageOf(error)).then(refresh);
    }
  });

  function refresh(): void {
    if (area.value === '') chosen.html = undefined;
    html.checked = chosen.html ?? isMarkup(area.value);
    markSample();
    followEdit(area.value);
    setFreshness('updating');
    clearTimeout(composingPause);
    if (isComposing) composingPause = setTimeout(send, COMPOSING_PAUSE_MS);
    else send();
  }

  language.append(...languageGroups(models));
  explained.append(...models.map(({ name }) => new Option(name, name)));
  area.addEventListener('input', refresh);
  for (const type of ['compositionstart', 'compositionend']) {
    area.addEventListener(type, () => {
      isComposing = type === 'compositionstart';
      if (!isComposing) refresh();
    });
  }
  byId('aspect-card').hidden = !models.some(hasAspects);
  byId('topics').oninput = refresh;
  language.onchange = refresh;
  explained.onchange = () => {
    chosen.model = explained.value;
    refresh();
  };
  html.onchange = () => {
    chosen.html = html.checked;
    refresh();
  };
  offerSamples(models, () => {
    language.value = '';
    chosen.html = undefined;
    refresh();
  });
  refresh();
}
