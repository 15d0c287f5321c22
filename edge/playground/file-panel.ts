import { distributionOf } from './distribution.ts';
import { byId } from './dom.ts';
import { labelTexts } from './label-texts.ts';
import { type Connection, messageOf } from './service.ts';
import { labelledCsv, MAX_FILE_BYTES, readTable, type Table, textColumn } from './table.ts';
import { count } from './wording.ts';

const picker = byId<HTMLInputElement>('file');
const column = byId<HTMLSelectElement>('column');
const progress = byId<HTMLProgressElement>('progress');
const download = byId<HTMLAnchorElement>('download');
let pending = new AbortController();

/** Clears what the last job left, and ends it if it is still running. */
async function runJob(job: (signal: AbortSignal) => Promise<void>): Promise<void> {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  URL.revokeObjectURL(download.href);
  for (const id of ['file-problem', 'distribution']) byId(id).replaceChildren();
  for (const id of ['file-foot', 'download']) byId(id).hidden = true;
  await job(signal).catch((error) => {
    if (signal.aborted) return;
    byId('file-problem').textContent = messageOf(error);
    byId('file-foot').hidden = true;
  });
}

async function label({ client, models }: Connection, file: File, table: Table, signal: AbortSignal): Promise<void> {
  const names = models.map(({ name }) => name);
  const texts = table.rows.map((cells) => cells[column.selectedIndex]);
  const rows = `${count(texts.length)} ${texts.length === 1 ? 'row' : 'rows'}`;
  Object.assign(progress, { max: texts.length, value: 0, hidden: false });
  byId('file-status').textContent = `Labelling ${rows}`;
  byId('file-foot').hidden = false;

  const onProgress = (value: number): void => void Object.assign(progress, { value });
  const results = await labelTexts(client, texts, names, { signal, onProgress });
  progress.hidden = true;
  byId('file-status').textContent = `${rows} labelled`;
  byId('distribution').replaceChildren(...distributionOf(models, results));
  download.href = URL.createObjectURL(new Blob([labelledCsv(table, names, results)], { type: 'text/csv' }));
  download.download = `${file.name.replace(/\.\w+$/, '')}-labelled.${table.delimiter === '\t' ? 'tsv' : 'csv'}`;
  download.hidden = false;
}

async function open(connection: Connection, file: File, signal: AbortSignal): Promise<void> {
  byId('file-name').textContent = file.name;
  byId('column-field').hidden = true;
  byId('drop').scrollIntoView({ block: 'nearest' });
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`This file is over ${MAX_FILE_BYTES / 2 ** 20} MiB. Use "crosstone classify --endpoint" for it.`);
  }
  const table = readTable(new Uint8Array(await file.arrayBuffer()));
  signal.throwIfAborted();
  column.replaceChildren(...table.header.map((name, index) => new Option(name || `Column ${index + 1}`)));
  column.selectedIndex = textColumn(table);
  column.onchange = () => runJob((next) => label(connection, file, table, next));
  byId('column-field').hidden = false;
  await label(connection, file, table, signal);
}

export function startFilePanel(connection: Connection): void {
  const take = (file: File | undefined): unknown => file && runJob((signal) => open(connection, file, signal));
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
