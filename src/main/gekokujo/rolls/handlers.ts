import { refuse } from '@api/base/errors'
import type { GroupCheck, rollsApi } from '@api/gekokujo/rolls'
import { record } from '@main/base/chronicle/record'
import type { Handlers, View } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import { loadHero } from '../sheet/heroes'
import { makeCheck, oddsOf, rollCheck } from './checks'

function partiesTo(view: View, { heroes }: GroupCheck) {
  return heroes.map(({ heroId, approach }, index) => {
    const hero = loadHero(view, heroId)
    const isRepeated = heroes.findIndex((each) => each.heroId === heroId) < index
    return isRepeated ? refuse('namedTwice', { name: hero.name }) : { hero, approach }
  })
}

export const rollsHandlers: Handlers<typeof rollsApi> = {
  'check.odds': (view, { heroId, approach, difficulty }) =>
    oddsOf(loadHero(view, heroId), approach, difficulty, rulesOf(view)),

  'check.roll'(context, { heroId, label: subject, ...attempt }) {
    const hero = loadHero(context, heroId)
    context.about(hero.name)
    return makeCheck(context, hero, { ...attempt, subject, key: 'roll', purpose: 'free' })
  },

  'check.groupOdds': (view, check) =>
    partiesTo(view, check).map(({ hero, approach }) => ({
      heroId: hero.id,
      ...oddsOf(hero, approach, check.difficulty, rulesOf(view)),
    })),

  'check.group'(context, { label: subject, secret, ...check }) {
    const [parties, { difficulty }] = [partiesTo(context, check), check]
    context.about(subject || null)
    const results = parties.map(({ hero, approach }) => ({
      hero: hero.name,
      result: rollCheck(context, hero, { key: `roll/${hero.id}`, approach, difficulty, subject }),
    }))
    record(
      context,
      { kind: 'groupCheck', subject, difficulty, results },
      {
        heroIds: parties.map(({ hero }) => hero.id),
        secret: secret || parties.some(({ hero }) => hero.status === 'foe'),
      },
    )
    return results
  },
}
