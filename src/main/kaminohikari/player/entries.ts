import type { KaminohikariEntries } from '@api/kaminohikari'
import type { Contest, Throw, Trial } from '@api/kaminohikari/rolls'
import type { Projection } from '@main/engine/game'

const maskedThrow = (thrown: Throw, byFoe: boolean): Throw =>
  byFoe
    ? {
        dice: null,
        face: thrown.face,
        successes: Math.max(0, thrown.successes - thrown.penalty),
        penalty: 0,
      }
    : thrown

const maskedTrial = <Made extends Trial>(trial: Made): Made => ({
  ...trial,
  label: '',
  stake: '',
  needs: [],
  thrown: maskedThrow(trial.thrown, true),
})

const maskedThrows = (
  { throws }: Contest,
  mineByFoe: boolean,
  theirsByFoe: boolean,
): Contest['throws'] =>
  throws.map(([mine, theirs]) => [maskedThrow(mine, mineByFoe), maskedThrow(theirs, theirsByFoe)])

/** What the players may read of the game's own entries. */
export const FOR_PLAYERS: Projection<keyof KaminohikariEntries> = {
  trial: (entry, isFoe) => (isFoe(entry.who) ? maskedTrial(entry) : entry),
  groupTrial: (entry, isFoe) => ({
    ...entry,
    results: entry.results.map((each) => (isFoe(each.who) ? maskedTrial(each) : each)),
  }),
  contest: (entry, isFoe) => ({
    ...entry,
    ...(isFoe(entry.who) && { label: '', stake: '' }),
    throws: maskedThrows(entry, isFoe(entry.who), isFoe(entry.opponent)),
  }),
  initiative: (entry, isFoe) => ({ ...entry, thrown: maskedThrow(entry.thrown, isFoe(entry.who)) }),
  attack: ({ contest, ...entry }, isFoe) => ({
    ...entry,
    roll: isFoe(entry.who) ? null : entry.roll,
    contest: contest && {
      ...contest,
      throws: maskedThrows(contest, isFoe(entry.who), isFoe(entry.target)),
    },
  }),
  art: ({ trial, contest, ...entry }, isFoe) => {
    const byFoe = isFoe(entry.who)
    return {
      ...entry,
      ...(byFoe && { roll: null, spent: [], made: 0 }),
      trial: trial && byFoe ? maskedTrial(trial) : trial,
      contest: contest && {
        ...contest,
        throws: maskedThrows(contest, byFoe, entry.targets.some(isFoe)),
      },
    }
  },
  backlash: (entry, isFoe) => (isFoe(entry.who) ? { ...entry, roll: null } : entry),
  ticked: (entry, isFoe) => (entry.ofSheet && isFoe(entry.who) ? null : entry),
  ofuda: (entry, isFoe) => (isFoe(entry.who) ? null : entry),

  injured: 'whole',
  wounded: 'whole',
  impaired: 'whole',
  healed: 'whole',
  bled: 'whole',
  bandaged: 'whole',
  condition: 'whole',
  ritual: 'whole',
  undertaking: 'whole',
  round: 'whole',
  stance: 'whole',
  guarding: 'whole',
  deed: 'whole',
  carried: 'whole',
}
