import { describe, expect, test } from 'vitest'
import { groupIn, newCampaign, openCampaign, refusalOf, stateOf } from '../../support/campaigns'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

describe('a call', () => {
  test('that is refused midway leaves nothing behind', async () => {
    const { campaign, irma } = await weekCampaign()
    const before = [stateOf(campaign), campaign.run('history.state', {})]
    const order = {
      heroId: irma,
      materialIds: ['wood'],
      formIds: ['bow'],
      quality: 'low',
      approach: {},
      item: { name: 'Bow' },
    }
    expect(
      refusalOf(campaign, 'workshop.craft', order, { dice: { craft: [20], spare: [1] } }),
    ).toBe('unusedDice')
    expect([stateOf(campaign), campaign.run('history.state', {})]).toEqual(before)
  })

  test.each([
    [{ name: 'constructor' }, 'unknownName'],
    [{ name: 'chronicle.write', input: { text: '  ' } }, 'emptyText'],
    [{ name: 'chronicle.write', input: { text: 'x'.repeat(4001) } }, 'tooLong'],
    [{ name: 'chronicle.write', input: { text: 'x', secrt: true } }, 'invalidInput'],
    [{ name: 'map.create', input: { name: 'Vast', cols: 501, rows: 1 } }, 'tooLarge'],
    [{ name: 'hero.remove', input: { id: 'nobody' } }, 'notFound'],
    [{ name: 'dice.roll', input: { expression: 'd6' }, dice: { roll: [7] } }, 'badFace'],
    [{ name: 'picture.add', input: { base64: btoa('<svg/>') } }, 'pictureFormat'],
    [null, 'badRequest'],
  ])('with bad input names the cause (%#)', (request, code) => {
    expect(newCampaign().call(request)).toMatchObject({ ok: false, error: { code } })
  })

  test('asks for typed dice one roll at a time', async () => {
    const { campaign } = await weekCampaign()
    const dice = {}
    const march = () =>
      campaign.call({ name: 'travel.march', input: { to: south(4) }, dice, askForDice: true })
    const purposes = [3, 20, 8].map((face) => {
      const { key, purpose } = march().error.params
      dice[key] = [face]
      return purpose
    })
    expect(purposes).toEqual(['event', 'event', 'rating'])
    expect(march().value.stops[0].reason).toBe('encounter')
    expect(campaign.run('encounter.list', {})[0]).toMatchObject({ rating: 8, hex: south(2) })
  })
})

describe('two writers on one file', () => {
  test('each builds on what the other did', async () => {
    const { campaign: first } = await weekCampaign()
    const second = openCampaign(first.file)
    const seen = first.dataVersion
    for (const campaign of [first, second, first, second]) {
      campaign.run('group.supply', { id: 'party', store: 'rations', by: 10 })
    }
    expect(groupIn(first).rations).toBe(43)
    expect(first.dataVersion).not.toBe(seen)
    first.run('history.undo', {})
    expect(groupIn(second).rations).toBe(33)
  })

  test('an undo does not take a step that its author never saw', () => {
    const first = newCampaign()
    first.run('chronicle.write', { text: 'Mine' })
    const { head } = first.run('history.state', {})
    openCampaign(first.file).run('chronicle.write', { text: 'Theirs' })
    expect(refusalOf(first, 'history.undo', { expectedHead: head })).toBe('headMoved')
  })
})
