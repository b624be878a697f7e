import { readDice, readOdds, type diceApi } from '@api/base/dice'
import type { Handlers } from '@main/engine/context'
import { formattersOf } from '@main/engine/current-campaign'
import { heroes } from '@main/store/schema'
import { describeEntry } from '@wording/base/entries'
import { record } from '../chronicle/record'

export const diceHandlers: Handlers<typeof diceApi> = {
  'dice.roll'(context, { expression, label, secret, forHeroId: heroId }) {
    const roll = context.dice.own('roll', readDice(expression), { purpose: 'free', subject: label })
    context.about(label || roll.notation)
    const entry = { kind: 'roll', label, roll } as const
    if (heroId) {
      // Only a line of the GM's own has an addressee. A roll's notation reads in either language.
      const text = describeEntry(formattersOf(context, 'en').translator, entry)
      const to = context.rows.get(heroes, heroId).name
      record(context, { kind: 'note', text, to }, { secret, heroId })
    } else record(context, entry, { secret })
    return roll
  },

  'dice.odds': (_, { expression }) => readOdds(expression),
}
