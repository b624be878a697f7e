import type { rollsApi } from '@api/gekokujo/rolls'
import type { Handlers } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { loadHero } from '../sheet/heroes'
import { makeCheck, oddsOf } from './checks'

export const rollsHandlers: Handlers<typeof rollsApi> = {
  'check.odds': (view, { heroId, approach, difficulty }) =>
    oddsOf(loadHero(view, heroId), approach, difficulty, rulesOf(view)),

  'check.roll'(context, { heroId, ...attempt }) {
    const hero = loadHero(context, heroId)
    context.about(hero.name)
    return makeCheck(context, hero, { ...attempt, key: 'roll', purpose: 'free' })
  },
}
