import { expect, test } from 'vitest'
import { commandForm } from '../../src-main/campaign/corrections/command-form'
import { revisited } from '../../src-main/campaign/corrections/revisit'
import { newWorld } from '../../src-main/rules/core/world/world'
import { ruleSets } from '../../src-main/rules/rule-sets'
import { effect, party } from './support'

test.each(Object.values(ruleSets))(
  'every $name command has a form with a control for each argument',
  (rules) => {
    const uneditable = rules.commands.flatMap(({ type, schema }) => {
      const { fields } = commandForm({ world: newWorld(rules.id, 'Test'), rules }, type)
      expect(['type', ...fields.map(({ key }) => key)]).toEqual(Object.keys(schema.shape))
      return fields.flatMap(({ key, control }) => (control.type === 'kept' ? `${type} ${key}` : []))
    })
    // These have dialogs of their own.
    expect(uneditable.filter((one) => !/^(level-up|set-calendar) /.test(one))).toEqual([])
  },
)

test('a form offers what the campaign held then, and a script’s names arrive as ids', async () => {
  const gm = await party(
    effect('Ward', 'Bo'),
    { type: 'edit-effect', effect: 'e3', targets: ['Ash'] },
    { type: 'end-effect', effect: 'e3' },
  )
  const { past, revisit } = revisited(gm.campaign, 'correct', 4)
  expect(revisit.action.command).toEqual({ type: 'edit-effect', effect: 'e3', targets: ['c1'] })
  expect(commandForm(past, 'edit-effect').fields.slice(0, 2)).toMatchObject([
    { key: 'effect', control: { type: 'choice', options: [{ value: 'e3', label: 'Ward on Bo' }] } },
    { key: 'targets', control: { type: 'creatures' } },
  ])
})
