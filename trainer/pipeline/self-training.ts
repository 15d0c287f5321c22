// What a task that makes its own guesses takes from self-training.
export { mixUnder } from './self-training/label-mix.ts';
