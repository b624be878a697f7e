import { describeFailure } from '@wording/base/failures'
import { expect, test } from 'vitest'
import { heroIn } from '../../support/campaigns'
import { weekCampaign } from '../../support/week-campaign'

test('a refusal to spend says whose it is, of what, and how much is left', async () => {
  const { campaign, run, talen: id, irma, flame } = await weekCampaign()
  const refusal = (name, input, language = 'en') =>
    describeFailure(campaign.store.translatorFor(language), campaign.call({ name, input }).error)
  const cast = { id, meansId: flame, targetIds: [irma] }
  run('hero.spend', { id, pool: 'casts/4' })
  expect(refusal('hero.spend', { id, pool: 'casts/4' })).toBe('Talen. Level 4 spells: none left.')
  expect(refusal('tactics.strike', cast, 'ru')).toBe('Talen. Заклинания 4 ур.: запас исчерпан.')
  expect(refusal('tactics.strike', { ...cast, meansId: 'lost' })).toMatch(/no longer at hand/)

  const scrolls = heroIn(campaign, id).items.find(({ name }) => name === 'Scroll')
  expect(refusal('item.give', { id: scrolls.id, heroId: irma, quantity: 5 })).toMatch(
    /^Talen.*“Scroll”: 5 needed, and only 3 left.$/,
  )
})
