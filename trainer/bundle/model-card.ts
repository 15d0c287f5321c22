import type { Manifest } from '../../shared/bundle/manifest.ts';

export function modelCard(name: string, manifest: Manifest): string {
  return `# ${name}\n\nLabels: ${manifest.labels.join(', ')}.\n`;
}
