import { hasAspects } from '../../shared/aspects/models.ts';
import { ChoiceNeeded } from '../../shared/files/choice.ts';
import { type Classified, classifyEntries, type Job } from '../../shared/files/labelled/job.ts';
import { faultNote, leftOutNote, tallyOf } from '../../shared/files/labelled/tally.ts';
import { layoutOf } from '../../shared/files/layout.ts';
import { counted } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { isBad } from '../../shared/files/to-row.ts';
import { count } from '../../shared/report/wording.ts';
import { MAX_DETAILED_LENGTH } from '../api/client.ts';
import { aspectOptions } from './aspects.ts';
import { distributionOf } from './distribution.ts';
import { byId, element, showField } from './dom.ts';
import { offerDownloads } from './downloads.ts';
import { askFor, type FileChoices, offerChoices, showTextColumn, startChoices } from './file-choices.ts';
import { showProgress } from './file-progress.ts';
import { labelTexts } from './label-texts.ts';
import { openFile } from './open-file.ts';
import { messageOf } from './problem.ts';
import { offerReport } from './report-panel.ts';
import { classify, type ServedModel } from './service.ts';

const picker = byId<HTMLInputElement>('file');
let pending = new AbortController();

/** Clears what the last job left, and ends it if it is still running. */
async function runJob(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  for (const id of ['file-problem', 'download-problem', 'file-notes', 'distribution']) byId(id).replaceChildren();
  for (const id of ['file-foot', 'downloads', 'report']) byId(id).hidden = true;
  await job(signal).catch((error) => {
    if (signal.aborted) return;
    byId('file-problem').textContent = error instanceof ChoiceNeeded ? askFor(error) : messageOf(error);
    byId('file-foot').hidden = true;
  });
}

/** The service refuses to find opinions in such a text. `labelTexts` sends one so long on its own. */
const isTooLong = (text: string): boolean => text.length > MAX_DETAILED_LENGTH;

function tooLongNote(rows: readonly Classified[]): string | undefined {
  const { length } = rows.filter(({ row }) => !isBad(row) && isTooLong(row.text));
  if (length === 0) return undefined;
  const texts = `${counted(length, 'text')} of over ${count(MAX_DETAILED_LENGTH)} characters`;
  return `Looked for no opinions in ${texts}. "crosstone report" has no such limit.`;
}

async function label(models: ServedModel[], file: File, chosen: FileChoices, signal: AbortSignal): Promise<void> {
  const note = (message?: string): void => {
    if (message && !signal.aborted) byId('file-notes').append(element('li', '', message));
  };
  const options: ColumnOptions = { ...chosen, needs: 'text', note };
  const table = await openFile(file, options);
  signal.throwIfAborted();
  offerChoices(table.shape);
  const opinions = aspectOptions(models, 'file-topics');
  const job: Job = {
    layout: layoutOf(table, options),
    models,
    options: { html: chosen.html || undefined, ...opinions },
  };
  showTextColumn(table.shape.columns.indexOf(job.layout.text[0]));

  const progress = showProgress(table.entries.length);
  const names = models.map(({ name }) => name);
  const rows = await classifyEntries(table.entries, job, (all, { lang, html }) =>
    labelTexts(all, {
      ...progress,
      signal,
      send: (texts) => classify({ texts, models: names, lang, html, ...(!texts.some(isTooLong) && opinions) }, signal),
    }),
  );
  signal.throwIfAborted();
  const results = rows.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  const tally = tallyOf(rows, job);
  byId('progress').hidden = true;
  byId('file-status').textContent = `${counted(results.length, 'row')} labelled`;
  byId('file-problem').textContent = faultNote(tally) ?? '';
  note(leftOutNote(tally, job));
  if (opinions.aspects) note(tooLongNote(rows));
  byId('distribution').replaceChildren(...distributionOf(models, results));
  // Aspects are always found, for the report. They are a column only once topics show that they are wanted.
  offerDownloads(rows, { ...job, options: { ...job.options, aspects: undefined } });
  offerReport(models, rows, job);
}

export function startFilePanel(models: ServedModel[]): void {
  function take(file: File | undefined): void {
    if (!file) return;
    const read = (chosen: FileChoices): unknown => runJob((signal) => label(models, file, chosen, signal));
    byId('file-name').textContent = file.name;
    byId('drop').scrollIntoView({ block: 'nearest' });
    startChoices(read);
    read({});
  }
  showField(byId('file-topics'), models.some(hasAspects));
  picker.onchange = () => {
    take(picker.files?.[0]);
    // Or choosing the same file again, once mended, would do nothing.
    picker.value = '';
  };
  // A file may be dropped anywhere on the page.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      byId('drop').classList.toggle('ready', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files[0]);
    });
  }
}
