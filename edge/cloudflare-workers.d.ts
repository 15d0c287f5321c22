declare module 'cloudflare:workers' {
  export const env: import('./service/settings.ts').Environment;
}
