import { readDice, readOdds, type diceApi } from '@api/dice'
import type { Handlers } from '../../campaign/context'
import { record } from '../chronicle/record'

export const diceHandlers: Handlers<typeof diceApi> = {
  'dice.roll'(context, { expression, label, secret }) {
    const roll = context.dice.own('roll', readDice(expression), { purpose: 'free', subject: label })
    context.about(label || roll.notation)
    record(context, { kind: 'roll', label, roll }, { secret })
    return roll
  },

  'dice.odds': (_, { expression }) => readOdds(expression),
}
