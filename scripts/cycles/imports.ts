import { posix } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';

/** The project's files that a module imports: statically or not, for values or for types. */
export function importsOf(file: string, code: string): string[] {
  const found: string[] = [];
  const note = ({ source }: { source: object | null }): void => {
    if (source && 'value' in source) found.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  }).visit(parseSync(file, code).program);
  return found.filter((path) => path.startsWith('.')).map((path) => posix.join(posix.dirname(file), path));
}
