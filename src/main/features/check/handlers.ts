import type { checkApi } from '@api/check'
import type { Handlers } from '../../campaign/context'
import { rulesOf } from '../campaign/current'
import { loadHero } from '../hero/heroes'
import { makeCheck, oddsOf } from './checks'

export const checkHandlers: Handlers<typeof checkApi> = {
  'check.odds': (view, { heroId, approach, difficulty }) =>
    oddsOf(loadHero(view, heroId), approach, difficulty, rulesOf(view)),

  'check.roll'(context, { heroId, ...attempt }) {
    const hero = loadHero(context, heroId)
    context.about(hero.name)
    return makeCheck(context, hero, { ...attempt, key: 'roll', purpose: 'free' })
  },
}
