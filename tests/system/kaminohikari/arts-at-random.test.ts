import { seededDice } from '@main/engine/seeded-dice'
import { expect, test } from 'vitest'
import { seededWorld } from '../../support/campaigns'
import { dojo } from '../../support/dojo-campaign'
import { anyWorking } from '../../support/random-play/art-moves'

const PARTS = [
  {
    kind: 'style',
    name: 'Tide',
    nature: 'water',
    magic: true,
    techniques: [{ name: 'Wave', upgrades: 2 }],
  },
  { kind: 'ofuda', name: 'Seal', count: 9 },
  { kind: 'counter', name: 'Ki', count: 30 },
]

const asShown = ({ dice, face }) => [dice.value, face]
const asThrown = ({ dice, face }) => [dice.length, face]

test.each([1, 2, 3])(
  'an art’s pool, need and cost are as shown, and are paid once (%i)',
  async (seed) => {
    const { run, campaign, next, fighter, fightId, ...ids } = await dojo({
      environment: seededWorld(seed),
    })
    const die = seededDice(`arts ${seed}`)
    const pick = (list) => list[die(list.length) - 1]
    const tokens = { [ids.sayo]: ids.Sayo, [ids.gen]: ids.Gen, [ids.Ronin]: ids.Ronin }
    for (const id of Object.keys(tokens))
      for (const part of PARTS) run('character.addPart', { id, part })
    const countsOf = (id) =>
      Object.fromEntries(
        run('character.get', { id }).build.parts.flatMap(({ name, count }) =>
          count === undefined ? [] : [[name, count]],
        ),
      )
    const artsTold = () =>
      run('chronicle.list', { limit: 1000 })
        .lines.flatMap(({ entry }) => (entry.kind === 'art' ? entry : []))
        .reverse()
    const seen = new Set()

    for (let step = 0; step < 60; step++) {
      if (step === 40) run('encounter.close', { id: fightId, outcome: 'won' })
      const isFight = step < 40
      if (isFight && step % 3 === 0) next()
      const id = pick(isFight ? Object.keys(tokens) : [ids.sayo, ids.gen])
      const { ref: art } = pick(run('art.list', { id }).filter(({ kind }) => kind !== 'making'))
      const counterId = run('character.get', { id }).build.parts.at(-1).id
      run('art.define', { id, art, changes: anyWorking({ die, pick }, [counterId]) })
      const others = run('art.targets', { id })
        .slice(1)
        .map((each) => each.id)
      const use = { id, art, raises: die(2) - 1, targetIds: pick([undefined, others]) }

      const [odds, held, before] = [run('art.odds', use), countsOf(id), artsTold().length]
      const pointsOf = () => (isFight ? fighter(tokens[id]).spent : 0)
      const spentBefore = pointsOf()
      expect(campaign.call({ name: 'art.use', input: use }).error?.code).toBe(odds.obstacle?.code)
      if (odds.obstacle) {
        expect(countsOf(id)).toEqual(held)
        continue
      }
      const owed = isFight && odds.speed.value > 0 ? (fighter(tokens[id]).pending?.owed ?? 0) : 0
      expect(pointsOf() - spentBefore + owed).toBe(odds.speed?.value ?? 0)
      if (owed > 0) {
        expect(countsOf(id)).toEqual(held)
        next()
        run('clash.resume', { id: tokens[id] })
        seen.add('carried')
      }
      for (const { name, amount } of odds.spends) held[name] -= amount
      expect(countsOf(id)).toEqual(held)
      if (owed > 0) continue

      const told = artsTold().slice(before)
      const thrown = told.flatMap(({ trial, contest }) => {
        if (contest) return [contest.throws[0].map((each) => [...asThrown(each), each.penalty])]
        return trial ? [[asThrown(trial.thrown), trial.need]] : []
      })
      expect(thrown).toEqual(
        odds.rolls.map(({ mine, theirs, need }) =>
          theirs
            ? [mine, theirs].map((each) => [...asShown(each), each.penalty.value])
            : [asShown(mine), need.value],
        ),
      )
      for (const { roll } of told) if (roll) expect(roll.dice).toHaveLength(odds.damage.dice.value)
      for (const { theirs } of odds.rolls)
        seen.add(`${isFight ? 'in' : 'out'} ${theirs ? 'defence' : 'need'}`)
    }
    expect(seen.size).toBeGreaterThan(3)
  },
)
