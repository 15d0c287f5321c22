import { reportPage } from '../page/page.ts';
import type { Report } from '../report.ts';
import { reportWorkbook } from './workbook.ts';

export type ReportFormat = 'html' | 'xlsx' | 'json';

/** By the file's extension. */
export const REPORT_WRITERS: Record<
  ReportFormat,
  (report: Report, document: Document) => string | AsyncIterable<Uint8Array>
> = {
  html: reportPage,
  xlsx: reportWorkbook,
  json: (report) => `${JSON.stringify(report)}\n`,
};
