import cliProgress from 'cli-progress';

export interface Step {
  advance(by?: number): void;
  done(): void;
}

/** How long work reports on itself. */
export interface Progress {
  start(title: string, total: number): Step;
  note(message: string): void;
}

export const silentProgress: Progress = { start: () => ({ advance() {}, done() {} }), note() {} };

const openBars = new Set<cliProgress.SingleBar>();

/** After a failure: an open bar's timer would keep the process alive. */
export function abandonProgress(): void {
  for (const bar of openBars) bar.stop();
}

/** Bars on a terminal, and a line every ten seconds in a log. Always on standard error. */
export const terminalProgress: Progress = {
  start(title, total) {
    const bar = new cliProgress.SingleBar(
      { format: '{title} {bar} {percentage}%', barsize: 24, noTTYOutput: true, notTTYSchedule: 10_000, linewrap: true },
      cliProgress.Presets.shades_classic,
    );
    bar.start(Math.max(total, 1), 0, { title: title.padEnd(28) });
    openBars.add(bar);
    return {
      advance: (by = 1) => bar.increment(by),
      done() {
        bar.update(bar.getTotal());
        bar.stop();
        openBars.delete(bar);
      },
    };
  },
  note: (message) => console.error(message),
};
