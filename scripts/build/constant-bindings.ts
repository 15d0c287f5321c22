import type { Plugin } from 'rolldown';

const DECLARED = /^export (?:const|function|class) (\w+)/gm;
const EXPORTS = /^export \{ (.+) \};$/m;
const IMPORTS = /^import \{ (.+) \} from ("\.\/.+");$/gm;

const pairsIn = (list: string): string[][] =>
  list.split(', ').map((item) => (item.includes(' as ') ? item.split(' as ') : [item, item]));

/**
 * V8 takes no imported or exported binding for a constant, and so checks it at each use, which costs the hot loops a
 * tenth of their time. With this, chunks pass each other copies of shared/'s bindings, and use their own as constants.
 * A copy is made on import, so it would fail in a cycle of chunks, and would miss a later change to a `let`.
 */
export function constantBindings(): Plugin {
  const names = new Set<string>();
  // Rolldown numbers the names that clash.
  const isOurs = (name: string): boolean => names.has(name.replace(/\$\d+$/, ''));
  const passed = (name: string): string => (isOurs(name) ? `${name}$passed` : name);
  const copies = (locals: string[], copy: (name: string) => string): string => locals.filter(isOurs).map(copy).join('');
  return {
    name: 'constant-bindings',
    transform: {
      filter: { id: /[\\/]shared[\\/].+\.ts$/ },
      handler(code) {
        for (const [, name] of code.matchAll(DECLARED)) names.add(name);
      },
    },
    renderChunk: (code) =>
      code
        .replace(IMPORTS, (_, list, file) => {
          const pairs = pairsIn(list);
          const imported = pairs.map(([outer, name]) => `${outer} as ${passed(name)}`);
          const locals = pairs.map(([, name]) => name);
          return `import { ${imported.join(', ')} } from ${file};${copies(locals, (name) => `\nconst ${name} = ${passed(name)};`)}`;
        })
        .replace(EXPORTS, (_, list) => {
          const pairs = pairsIn(list);
          const exported = pairs.map(([name, outer]) => `${isOurs(name) ? `${name}$out` : name} as ${outer}`);
          const locals = [...new Set(pairs.map(([name]) => name))];
          return `${copies(locals, (name) => `const ${name}$out = ${name};\n`)}export { ${exported.join(', ')} };`;
        }),
  };
}
