import type { Answer, ChoiceValue, Form, Option, Request } from './requests'
import { sameName } from '../basics/words'
import { readTotal, type ScriptedTotal } from './called'

/** A die as people read it: 00 on percentile dice is 100, and 0 on a d10 is 10. */
export function readFace(face: number, sides: number): number {
  return face === 0 && (sides === 100 || sides === 10) ? sides : face
}

function findOption(options: Option[], ref: string): string {
  return (
    (options.find(({ value }) => value === ref) ?? options.find(({ label }) => sameName(label, ref)))
      ?.value ?? ref
  )
}

function readChoice(form: Form, value: ChoiceValue): ChoiceValue {
  if (form.type === 'one') return findOption(form.options, String(value))
  if (form.type === 'many' && Array.isArray(value)) return value.map((one) => findOption(form.options, one))
  return value
}

/** Hands out a script line's dice and choices in the order they are asked for. An option goes by value or label. */
export function scriptedAnswers(
  dice: readonly (number | ScriptedTotal)[],
  choices: readonly ChoiceValue[],
  typed = true,
): { next(request: Request): Answer | null; unused(): number } {
  const faces = [...dice]
  const picks = [...choices]
  return {
    next(request) {
      if (request.kind === 'choice') {
        const value = picks.shift()
        return value === undefined ? null : { value: readChoice(request.form, value) }
      }
      const { count, sides } = request.dice
      const [first] = faces
      if (first === undefined) return null
      const given = faces.splice(0, typeof first === 'number' ? count : 1)
      if (typeof first !== 'number') return readTotal(first)
      return {
        faces: given.filter((face) => typeof face === 'number').map((face) => readFace(face, sides)),
        typed,
      }
    },
    unused: () => faces.length + picks.length,
  }
}
