// The controls that stand for `crosstone report` and its --model, --by, --date and --date-order.
import { hasAspects } from '../../shared/aspects/models.ts';
import type { Classified, Job } from '../../shared/files/labelled/job.ts';
import type { Layout } from '../../shared/files/layout.ts';
import { BATCH_ENTRIES } from '../../shared/files/table.ts';
import { DateOrderNeeded } from '../../shared/report/dates/date-column.ts';
import type { DateOrder } from '../../shared/report/dates/formats.ts';
import { dateReader } from '../../shared/report/dates/reader.ts';
import type { ReportFormat } from '../../shared/report/output/formats.ts';
import { dateColumns } from '../../shared/report/tally/columns.ts';
import { countFile } from '../../shared/report/tally/count-file.ts';
import { reportOf } from '../../shared/report/tally/summarise.ts';
import { ReportTally } from '../../shared/report/tally/tally.ts';
import { byId, element, showField } from './dom.ts';
import { columnChoices } from './file-choices.ts';
import { messageOf } from './problem.ts';
import { saveFile, stemOf } from './save-file.ts';
import type { ServedModel } from './service.ts';

const [model, date, order, format] = ['model', 'date', 'order', 'format'].map((id) =>
  byId<HTMLSelectElement>(`report-${id}`),
);

async function download(served: ServedModel, rows: Classified[], job: Job): Promise<void> {
  const tally = new ReportTally(served);
  const options = { ...job.options, aspects: hasAspects(served) };
  await countFile(
    tally,
    [rows],
    { ...job, options },
    {
      by: Array.from(byId('report-by').querySelectorAll<HTMLInputElement>(':checked'), ({ value }) => value),
      date: date.value || false,
      dateOrder: (order.value || undefined) as DateOrder | undefined,
    },
  );
  // The page holds the code of the charts, but need not start it until now.
  const { REPORT_WRITERS } = await import('../../shared/report/output/formats.ts');
  const content = REPORT_WRITERS[format.value as ReportFormat](reportOf(tally), document);
  await saveFile(`${stemOf(job.layout.file)}-report.${format.value}`, content);
}

/** The table that the choices are about. They outlast a new reading of it, as with other topics. */
let offeredFor = '';

function offerReportChoices(models: readonly ServedModel[], rows: Classified[], layout: Layout): void {
  const others = columnChoices(layout).filter(({ name }) => name.trim() && !layout.text.includes(name));
  const firstRows = rows.slice(0, BATCH_ENTRIES).map(({ row }) => row.fields);
  const [dated] = dateColumns(layout, firstRows, dateReader(models[0].languages));
  const table = JSON.stringify([layout.name, others, dated]);
  if (table === offeredFor) return;
  offeredFor = table;
  const boxes = others.map(({ name, value }) => {
    const box = Object.assign(element('input', ''), { type: 'checkbox', value });
    return element('label', 'field', box, element('bdi', '', name));
  });
  byId('report-by').replaceChildren(...boxes);
  model.replaceChildren(...models.map(({ name }) => new Option(name, name)));
  date.replaceChildren(new Option('None', ''), ...others.map(({ name, value }) => new Option(name, value)));
  date.value = others.find(({ name }) => name === dated)?.value ?? '';
  order.value = '';
  showField(model, models.length > 1);
  for (const field of [date, byId('report-by')]) showField(field, others.length > 0);
  showField(order, false);
}

export function offerReport(models: readonly ServedModel[], rows: Classified[], job: Job): void {
  offerReportChoices(models, rows, job.layout);
  const problem = byId('report-problem');
  problem.replaceChildren();
  byId('download-report').onclick = () => {
    problem.replaceChildren();
    download(models[model.selectedIndex], rows, job).catch((error) => {
      const needsOrder = error instanceof DateOrderNeeded;
      if (needsOrder) showField(order, true);
      problem.textContent = needsOrder ? `${error.problem} Choose the order above.` : messageOf(error);
    });
  };
  byId('report').hidden = false;
}
