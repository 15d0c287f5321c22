// Loaded ahead of a program, to report what all of its threads used.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(1, JSON.stringify(process.resourceUsage())));
