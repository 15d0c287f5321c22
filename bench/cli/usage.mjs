// Loaded ahead of a program, to report what all of its threads used.
import { readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function usage() {
  const used = process.resourceUsage();
  // Linux's `maxRSS` is never below that of the process that started this one.
  if (process.platform === 'linux')
    used.maxRSS = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
  return used;
}

if (isMainThread) process.on('exit', () => writeSync(1, JSON.stringify(usage())));
