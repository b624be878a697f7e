import { ambushDice, partyEventKey, south } from './week'

/** Plays the week from Tuesday's march to Sunday's experience. `run` takes a name, an input and options. */
export async function playWeek(run, { map, irma, talen, veil, osk, fireball, potion, craft }) {
  const { stops } = await run('travel.march', { to: south(4) }, { dice: ambushDice(map) })
  const { encounterId } = stops[0]
  await run('encounter.edit', { id: encounterId, changes: { title: 'Cultists' } })
  const offer = (heroId, bid, face) =>
    run('autoBattle.offer', { encounterId, heroId, bid }, face && { dice: { roll: [face] } })
  await offer(talen, { kind: 'ability', id: fireball })
  await offer(irma, { kind: 'roll' }, 9)
  await offer(irma, { kind: 'roll' }, 1)
  await offer(veil, { kind: 'hp' })
  await offer(osk, { kind: 'item', id: potion })
  await offer(osk, { kind: 'mythic' })
  await run('encounter.close', { id: encounterId, outcome: 'won' })
  await run('campaign.setRules', { changes: { eventFrom: 21 } })
  // A retcon may replay this hex before the rule changed, so its die is quiet too.
  await run('travel.march', {}, { dice: { [partyEventKey(map, south(4))]: [4] } })

  const moves = [{ name: 'Claws', attack: { modifier: 2 }, dice: '1d12+3' }]
  const { id: foeId } = await run('foe.create', { name: 'Dretch', block: { moves } })
  const { id: fightId } = await run('fight.start', { title: 'The nest' })
  const [{ id }] = await run('combatant.add', { fightId, who: { foeId } })
  const target = (await run('fight.get', { id: fightId })).combatants.find(
    ({ heroId }) => heroId === talen,
  ).id
  await run('tactics.next', { fightId })
  await run(
    'tactics.strike',
    { id, meansId: 'own1', targetIds: [target] },
    { dice: { [`hit/${target}`]: [6], damage: [10] } },
  )
  await run('encounter.close', { id: fightId, outcome: 'won' })

  await run('camp.rest', { diets: { [osk]: { kind: 'none' } } })
  const order = {
    materialIds: ['steel', 'wood'],
    formIds: ['weapon'],
    quality: 'fine',
    item: { name: 'Sword' },
  }
  await run(
    'workshop.craft',
    { heroId: irma, approach: { skillIds: [craft] }, ...order },
    { dice: { craft: [15] } },
  )
  await run('xp.award', { heroIds: [irma, talen, veil, osk], amount: 60, reason: 'The nest' })
  return { encounterId, fightId }
}
