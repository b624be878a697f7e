import { makeText } from '@formats/document/writers'
import { SYSTEMS } from '@rules/systems'
import { describe, expect, test } from 'vitest'
import { deskOf } from '../../support/desk'
import { dojo } from '../../support/dojo-campaign'
import { at, KEEP, keepCampaign } from '../../support/siege'
import { skirmish } from '../../support/skirmish'
import { weekCampaign } from '../../support/week-campaign'

const postOf = (run) =>
  deskOf(run)
    .news()
    .map(({ title, document }) => `${title}\n${makeText(document)}`)
    .join('\n')

function openAll(run) {
  for (const { id, secret } of run('chronicle.list', { limit: 1000 }).lines)
    if (secret) run('chronicle.edit', { id, changes: { secret: false } })
}

/** The unpublished post is the same but for the name, until the rename is undone. */
function expectFollowed(run, [old, name], command, input) {
  const before = postOf(run)
  expect(before).toContain(old)
  run(command, { ...input, changes: { name } })
  expect(postOf(run)).toBe(before.replaceAll(old, name))
  run('history.undo', {})
  expect(postOf(run)).toBe(before)
}

describe.each(SYSTEMS)('in %s, a block follows the rename of', (system) => {
  test('a squad, and of the holding that it came to', () => {
    const { run, id, guard, put, wait, invest } = keepCampaign({ system })
    put(guard, at(3))
    run('travel.order', { groupId: guard, to: KEEP })
    wait(0.5)
    invest()
    openAll(run)
    expectFollowed(run, ['Guard', 'Watch'], 'group.edit', { id: guard })
    expectFollowed(run, ['Keep', 'Tower'], 'place.edit', { id })
  })

  test('a place, and not of its namesake or of a hidden one', () => {
    const { run, mapId } = keepCampaign({ system })
    const found = (col) => run('place.create', { mapId, hex: at(col), name: 'Ford' }).id
    const [near, far] = [found(1), found(8)]
    run('travel.march', { to: at(1) })
    expectFollowed(run, ['Ford', 'Bridge'], 'place.edit', { id: near })
    run('place.edit', { id: far, changes: { name: 'Weir' } })
    run('place.edit', { id: near, changes: { name: 'Lair', renown: 'hidden' } })
    expect(postOf(run)).not.toMatch(/Weir|Lair/)
  })

  test('an enemy force only if it is sighted', () => {
    const { run, horde } = keepCampaign({ system })
    run('group.lose', { id: horde, losses: 5 })
    openAll(run)
    run('group.edit', { id: horde, changes: { name: 'Legion' } })
    expect(postOf(run)).toMatch(/^(?![^]*Legion)[^]*Horde/)
    run('disclosure.setForce', { id: horde, sighted: true })
    expect(postOf(run)).toMatch(/^(?![^]*Horde)[^]*Legion/)
  })
})

test('a Gekokujo fight follows a weapon and a foe’s token, but not another hero’s weapon', async () => {
  const { run, irma, talen, Irma, Ghoul1 } = await skirmish()
  const [own, other] = [irma, talen].map(
    (heroId) => run('item.add', { heroId, name: 'Hatchet', type: 'weapon', dice: [4] }).id,
  )
  const strike = { id: Irma, meansId: own, targetIds: [Ghoul1], ruling: { degree: 'success' } }
  run('tactics.strike', strike)
  expectFollowed(run, ['Hatchet', 'Biter'], 'item.edit', { id: own })
  run('item.edit', { id: other, changes: { name: 'Splitter' } })
  run('combatant.edit', { id: Ghoul1, changes: { name: 'Gnasher' } })
  expect(postOf(run)).toMatch(/Gnasher/)
  expect(postOf(run)).not.toMatch(/Splitter|Ghoul 1/)
})

test('a Gekokujo block follows a spell, cast in a fight or on the road', async () => {
  const [road, fight] = [await weekCampaign(), await skirmish()]
  for (const [{ run, magic }, id, target] of [
    [road, road.talen, road.irma],
    [fight, fight.Talen, fight.Ghoul1],
  ]) {
    const spell = { parentId: magic, kind: 'spell', name: 'Spark', level: 1 }
    const meansId = run('ability.add', spell).id
    run('tactics.strike', { id, meansId, targetIds: [target] })
    expectFollowed(run, ['Spark', 'Blaze'], 'ability.edit', { id: meansId })
  }
})

test('a Kaminohikari fight follows an ofuda and a foe’s token', async () => {
  const { run, sayo: id, Ronin } = await dojo()
  const partId = run('character.addPart', {
    id,
    part: { kind: 'ofuda', name: 'Seal', count: 2 },
  }).id
  run('art.use', { id, art: { partId } })
  run('wound.hit', { id: Ronin, damage: 9 })
  expectFollowed(run, ['Seal', 'Ward'], 'character.editPart', { id, partId })
  run('combatant.edit', { id: Ronin, changes: { name: 'Bandit' } })
  expect(postOf(run)).toContain('Bandit')
})
