import { byId, element } from './dom.ts';
import { SAMPLES } from './samples.ts';
import type { ServedModel } from './service.ts';

const area = byId<HTMLTextAreaElement>('text');
const restore = byId('restore');
/** What was typed before a sample took its place, the latest last. */
const drafts: string[] = [];

const isOwn = (text: string): boolean => text.trim() !== '' && !SAMPLES.some((sample) => sample.text === text);

/** Shows which sample the text is, if any. */
export function markSample(): void {
  for (const button of byId('samples').querySelectorAll('button'))
    button.ariaPressed = String(button.value === area.value);
}

/** Setting the text from a script empties the browser's undo history, so the page keeps the user's own. */
export function offerSamples(models: readonly ServedModel[], onReplaced: () => void): void {
  function replace(text: string): void {
    area.value = text;
    restore.hidden = drafts.length === 0;
    onReplaced();
  }
  restore.onclick = () => {
    if (isOwn(area.value)) drafts.unshift(area.value);
    replace(drafts.pop() as string);
    area.focus();
  };
  document.addEventListener('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === 'z';
    const hasOwnUndo = (event.target as Element).matches('input[type=text], input[type=password]');
    if (!isUndo || hasOwnUndo || restore.hidden || isOwn(area.value) || area.value === '') return;
    event.preventDefault();
    restore.click();
  });

  for (const { name, text, lang, task } of SAMPLES) {
    if (!models.some((model) => model.task === task && model.languages.includes(lang))) continue;
    const button = Object.assign(element('button', task, name), { type: 'button', value: text });
    if (task === 'sentiment') button.lang = lang;
    button.onclick = () => {
      if (isOwn(area.value)) drafts.push(area.value);
      replace(text);
    };
    byId('samples').append(button);
  }
  if (area.value === '') byId('samples').querySelector('button')?.click();
}
