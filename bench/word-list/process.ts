// Reads the arguments of several races on standard input, and prints their costs.
import { json } from 'node:stream/consumers';
import { type Costs, race } from './race.ts';

const costs: Costs[] = [];
for (const given of (await json(process.stdin)) as Parameters<typeof race>[]) costs.push(await race(...given));
console.log(JSON.stringify(costs));
