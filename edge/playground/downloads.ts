import { BYTE_ORDER_MARK, csvWriter, tsvWriter } from '../../shared/files/labelled/csv.ts';
import type { Classified, Job } from '../../shared/files/labelled/job.ts';
import { emptyTally, guardNote } from '../../shared/files/labelled/tally.ts';
import type { Writer } from '../../shared/files/labelled/writer.ts';
import { xlsxWriter } from '../../shared/files/labelled/xlsx.ts';
import { BATCH_ENTRIES } from '../../shared/files/table.ts';
import { byId, element } from './dom.ts';
import { messageOf } from './problem.ts';
import { saveFile, stemOf } from './save-file.ts';

const guard = byId<HTMLInputElement>('guard');

/** `head` opens the file. Returns what the user should know of it. */
async function save(name: string, writer: Writer, rows: Classified[], head = ''): Promise<string | undefined> {
  const tally = emptyTally();
  async function* pieces(): AsyncGenerator<unknown> {
    for (let at = 0; at < rows.length; at += BATCH_ENTRIES)
      yield writer.write(rows.slice(at, at + BATCH_ENTRIES), tally);
  }
  await saveFile(name, writer.assemble(pieces(), tally), head);
  return guardNote(tally);
}

/** Each file is written when it is asked for. */
export function offerDownloads(rows: Classified[], job: Job): void {
  const stem = `${stemOf(job.layout.file)}-labelled`;
  const note = element('li', '');
  const offer = (id: string, write: () => Promise<string | undefined>): void => {
    byId(id).onclick = async () => {
      byId('download-problem').replaceChildren();
      byId('file-notes').append(note);
      try {
        const guarded = await write();
        note.textContent = guarded ? `${guarded} To keep cells as they are, download Excel or turn the guard off.` : '';
      } catch (error) {
        byId('download-problem').textContent = messageOf(error);
      }
    };
  };
  const [extension, writerFor] = job.layout.delimiter === '\t' ? ['tsv', tsvWriter] : ['csv', csvWriter];
  offer('download-csv', () =>
    save(`${stem}.${extension}`, writerFor({ ...job, formulaGuard: guard.checked }), rows, BYTE_ORDER_MARK),
  );
  offer('download-xlsx', () => save(`${stem}.xlsx`, xlsxWriter(job), rows));
  byId('downloads').hidden = false;
}
