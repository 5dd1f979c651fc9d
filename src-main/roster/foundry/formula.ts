import jsep from 'jsep'

/** Gives the value of a reference such as `attributes.hd.total`, or NaN. */
export type LookUp = (path: string) => number

const LONGEST = 300

const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['>', (left, right) => Number(left > right)],
  ['<', (left, right) => Number(left < right)],
  ['>=', (left, right) => Number(left >= right)],
  ['<=', (left, right) => Number(left <= right)],
])

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ['min', Math.min],
  ['max', Math.max],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', Math.round],
  ['abs', Math.abs],
])

/** Works out plain arithmetic. Null for anything else, such as dice: nothing in a formula is ever run. */
export function evaluate(formula: string, lookUp: LookUp): number | null {
  if (formula.length > LONGEST) return null
  const arithmetic = formula
    .replace(/\[[^\]]*\]/g, '')
    .replace(/@([\w.]+)/g, (_, path: string) => `(${lookUp(path)})`)
  try {
    const value = valueOf(jsep(arithmetic))
    return Number.isFinite(value) ? Math.floor(value) : null
  } catch {
    return null
  }
}

function valueOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'number' ? node.value : unsupported()
    case 'UnaryExpression':
      return OPERATORS.get(node.operator)?.(0, valueOf(node.argument)) ?? unsupported()
    case 'BinaryExpression':
      return OPERATORS.get(node.operator)?.(valueOf(node.left), valueOf(node.right)) ?? unsupported()
    case 'ConditionalExpression':
      return valueOf(valueOf(node.test) ? node.consequent : node.alternate)
    case 'CallExpression':
      return FUNCTIONS.get(String(node.callee.name))?.(...node.arguments.map(valueOf)) ?? unsupported()
    default:
      return unsupported()
  }
}

function unsupported(): never {
  throw new SyntaxError('Not plain arithmetic')
}
