declare module 'cloudflare:workers' {
  export const env: import('./settings.ts').Environment;
}
