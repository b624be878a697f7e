import type { GekokujoEntries } from '@api/gekokujo'
import type { FightCheck, Impact } from '@api/gekokujo/combat'
import type { Figure } from '@api/gekokujo/rolls'
import type { Projection } from '@main/engine/game'

const bare = ({ value }: Figure): Figure => ({ value, terms: [] })

/** A foe's roll shows only its total, and a number that a foe sets is not shown at all. */
function masked<Check extends Pick<FightCheck, 'total' | 'difficulty'>>(
  check: Check,
  rolledByFoe: boolean,
  setByFoe: boolean,
): Check {
  return {
    ...check,
    ...(rolledByFoe && { total: bare(check.total), face: null }),
    ...(setByFoe && { difficulty: null }),
  }
}

function maskedImpact(impact: Impact, byFoe: boolean, onFoe: boolean): Impact {
  const { hit, save, amount } = impact
  return {
    ...impact,
    hit: hit && masked(hit, byFoe, onFoe),
    save: save && masked(save, onFoe, byFoe),
    amount:
      amount && (onFoe || amount.terms.some(({ name }) => byFoe && name) ? bare(amount) : amount),
  }
}

/** What the players may read of the game's own entries. */
export const FOR_PLAYERS: Projection<keyof GekokujoEntries> = {
  strike(entry, isFoe) {
    const byFoe = isFoe(entry.who)
    return {
      ...entry,
      roll: byFoe ? null : entry.roll,
      reason: '',
      impacts: entry.impacts.map((impact) => maskedImpact(impact, byFoe, isFoe(impact.name))),
    }
  },
  hiding: (entry, isFoe) => ({
    ...entry,
    result: masked(entry.result, isFoe(entry.who), !isFoe(entry.who)),
  }),
  noise: (entry, isFoe) => ({
    ...entry,
    result: masked(entry.result, isFoe(entry.observer), isFoe(entry.who)),
  }),
  offer: 'whole',
  hp: 'whole',
  fatigueSet: 'whole',
  spent: 'whole',
  itemGiven: 'whole',
  itemUsed: 'whole',
  itemHarmed: 'whole',
  check: 'whole',
  groupCheck: 'whole',
  xpAdjusted: 'whole',
  purchased: 'whole',
  workBegun: 'whole',
  workDropped: 'whole',
  learned: 'whole',
  crafted: 'whole',
  enchanted: 'whole',
  repaired: 'whole',
  hunted: 'whole',
  worked: 'whole',
  phase: 'whole',
  stealth: 'whole',
  fightHp: 'whole',
  effect: 'whole',
}
