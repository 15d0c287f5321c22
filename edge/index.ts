// `crosstone/edge`
export { type AppOptions, createApp } from './app.ts';
export type { Environment, Settings } from './service/settings.ts';
export { workerEngine } from './worker-engine.ts';
