// `npm run build`, which `npm install` runs, inlines this folder's HTML, CSS and script into one page.
import { page, policy } from './page.generated.ts';

export const playgroundPage: string = page;
/** The page's Content-Security-Policy: its own script and style, calls to its own origin, and nothing else. */
export const playgroundPolicy: string = policy;
