import jsep from 'jsep';
import { InputError } from '../../../shared/base/errors.ts';

export type Value = string | number | boolean | null;
export type Operator = '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in' | 'contains';

/** A name such as `register.confidence`, in its parts, beside one value or a list. */
export interface Comparison {
  path: string[];
  operator: Operator;
  values: Value[];
}

export type Condition = Comparison | { join: 'and' | 'or'; sides: Condition[] } | { not: Condition };

type Node = jsep.CoreExpression;

const JOINS = new Map<string, 'and' | 'or'>([
  ['and', 'and'],
  ['&&', 'and'],
  ['or', 'or'],
  ['||', 'or'],
]);
const OPERATORS: readonly string[] = ['==', '!=', '<', '<=', '>', '>=', 'in', 'not in', 'contains'];

jsep.addBinaryOp('or', jsep.binary_ops['||']);
jsep.addBinaryOp('and', jsep.binary_ops['&&']);
for (const operator of ['in', 'not in', 'contains']) jsep.addBinaryOp(operator, jsep.binary_ops['==']);
jsep.addUnaryOp('not');

export function refuse(problem: string): never {
  throw new InputError(`--keep: ${problem}`);
}

const EXAMPLE = `Put the whole in single quotes, as in --keep 'genre == "news" and language in ["de", "fr"]'.`;
const malformed = (): never => refuse(`each part must compare a name with a value. ${EXAMPLE}`);

function pathOf(node: Node): string[] {
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'MemberExpression') {
    const property = node.property as Node;
    return [...pathOf(node.object as Node), ...(node.computed ? [String(valueIn(property))] : pathOf(property))];
  }
  // A model's folder may have a hyphen in its name.
  if (node.type !== 'BinaryExpression' || node.operator !== '-') return malformed();
  const [left, right] = [node.left, node.right].map((side) =>
    side.type === 'Literal' ? [String(side.raw)] : pathOf(side as Node),
  );
  return [...left.slice(0, -1), `${left.at(-1)}-${right[0]}`, ...right.slice(1)];
}

function valueIn(node: Node | null): Value {
  if (node?.type === 'Literal') return node.value as Value;
  if (node?.type === 'Identifier') refuse(`a value stands in quotes, as in "${node.name}". ${EXAMPLE}`);
  const size = node?.type === 'UnaryExpression' && node.operator === '-' && valueIn(node.argument as Node);
  return typeof size === 'number' ? -size : malformed();
}

const itemsOf = (node: Node): (Node | null)[] =>
  (node.type === 'ArrayExpression'
    ? node.elements
    : node.type === 'SequenceExpression'
      ? node.expressions
      : [node]) as Node[];

const isNegation = (node: Node): node is jsep.UnaryExpression =>
  node.type === 'UnaryExpression' && ['not', '!'].includes(node.operator);

function conditionOf(node: Node): Condition {
  if (isNegation(node)) return { not: conditionOf(node.argument as Node) };
  if (node.type !== 'BinaryExpression') return malformed();
  const [left, right, operator] = [node.left as Node, node.right as Node, node.operator as Operator];
  const join = JOINS.get(operator);
  if (join) return { join, sides: [conditionOf(left), conditionOf(right)] };
  // jsep binds `not` to the name, where a reader takes it for the whole comparison.
  if (isNegation(left)) return { not: conditionOf({ ...node, left: left.argument }) };
  if (!OPERATORS.includes(operator)) refuse(`there is no ${operator}. Compare with ${OPERATORS.join(', ')}.`);
  const isList = operator === 'in' || operator === 'not in';
  return { path: pathOf(left), operator, values: (isList ? itemsOf(right) : [right]).map(valueIn) };
}

/** Parses an expression into data. No part of it is ever run as code. */
export function parseCondition(expression: string): Condition {
  try {
    return conditionOf(jsep(expression) as Node);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(`${(error as Error).message}. Equality is ==. ${EXAMPLE}`);
  }
}
