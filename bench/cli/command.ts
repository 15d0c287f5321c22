import { execFileSync } from 'node:child_process';

/** What a program used, with all of its threads. */
export interface Usage {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Runs a script in Node. */
export function usageOf(...command: string[]): Usage {
  const start = performance.now();
  const report = execFileSync(process.execPath, ['--import', './bench/cli/usage.mjs', ...command], { stdio: 'pipe' });
  const last = report.subarray(report.lastIndexOf('{'));
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(last));
  return {
    seconds: (performance.now() - start) / 1e3,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
  };
}

export const classifyUsage = (input: string, output: string, ...options: string[]): Usage =>
  usageOf('dist/cli.js', 'classify', '--input', input, '--output', output, ...options);
