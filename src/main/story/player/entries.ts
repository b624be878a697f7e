import type { Entry, EntryKind } from '@api/base/entries'
import type { FightCheck, Impact } from '@api/gekokujo/combat'
import type { Figure } from '@api/gekokujo/rolls'
import type { Contest, Throw } from '@api/kaminohikari/rolls'
import { hasPrivateTag } from '@formats/forum/private-blocks'

type IsFoe = (name: string) => boolean
type Passage<Kind extends EntryKind> =
  'whole' | 'never' | ((entry: Entry<Kind>, isFoe: IsFoe) => Entry<Kind> | null)

const bare = ({ value }: Figure): Figure => ({ value, terms: [] })

/** A foe's roll shows only its total, and a number that a foe sets is not shown at all. */
function veiled<Check extends Pick<FightCheck, 'total' | 'difficulty'>>(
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

function veiledImpact(impact: Impact, byFoe: boolean, onFoe: boolean): Impact {
  const { hit, save, amount } = impact
  return {
    ...impact,
    hit: hit && veiled(hit, byFoe, onFoe),
    save: save && veiled(save, onFoe, byFoe),
    amount:
      amount &&
      (onFoe || amount.terms.some(({ source }) => byFoe && source === 'effect')
        ? bare(amount)
        : amount),
  }
}

const veiledThrow = (thrown: Throw, byFoe: boolean): Throw =>
  byFoe
    ? {
        dice: null,
        face: thrown.face,
        successes: Math.max(0, thrown.successes - thrown.penalty),
        penalty: 0,
      }
    : thrown

const veiledThrows = (
  { throws }: Contest,
  mineByFoe: boolean,
  theirsByFoe: boolean,
): Contest['throws'] =>
  throws.map(([mine, theirs]) => [veiledThrow(mine, mineByFoe), veiledThrow(theirs, theirsByFoe)])

/** What the players may read of each kind of entry. A new kind does not compile until it is here. */
const PASSAGES: { [Kind in EntryKind]: Passage<Kind> } = {
  proposed: 'never',
  campWatch: 'never',
  clockSet: 'never',
  overridden: 'never',

  // Its writer meant a part of it for one player.
  note: (entry) => (hasPrivateTag(entry.text) ? null : entry),
  entered: (entry) => ({ ...entry, roll: null }),
  tableRolled: (entry) => ({ ...entry, rolls: [] }),
  strike(entry, isFoe) {
    const byFoe = isFoe(entry.who)
    return {
      ...entry,
      roll: byFoe ? null : entry.roll,
      reason: '',
      impacts: entry.impacts.map((impact) => veiledImpact(impact, byFoe, isFoe(impact.name))),
    }
  },
  hiding: (entry, isFoe) => ({
    ...entry,
    result: veiled(entry.result, isFoe(entry.who), !isFoe(entry.who)),
  }),
  noise: (entry, isFoe) => ({
    ...entry,
    result: veiled(entry.result, isFoe(entry.observer), isFoe(entry.who)),
  }),
  trial: (entry, isFoe) =>
    isFoe(entry.who) ? { ...entry, label: '', thrown: veiledThrow(entry.thrown, true) } : entry,
  contest: (entry, isFoe) => ({
    ...entry,
    label: isFoe(entry.who) ? '' : entry.label,
    throws: veiledThrows(entry, isFoe(entry.who), isFoe(entry.opponent)),
  }),
  initiative: (entry, isFoe) => ({ ...entry, thrown: veiledThrow(entry.thrown, isFoe(entry.who)) }),
  attack: ({ contest, ...entry }, isFoe) => ({
    ...entry,
    roll: isFoe(entry.who) ? null : entry.roll,
    contest: contest && {
      ...contest,
      throws: veiledThrows(contest, isFoe(entry.who), isFoe(entry.target)),
    },
  }),
  ofuda: (entry, isFoe) => (isFoe(entry.who) ? null : entry),

  roll: 'whole',
  deadline: 'whole',
  placed: 'whole',
  ordered: 'whole',
  arrived: 'whole',
  blocked: 'whole',
  lostTrail: 'whole',
  scouted: 'whole',
  salvaged: 'whole',
  met: 'whole',
  starving: 'whole',
  tired: 'whole',
  lost: 'whole',
  split: 'whole',
  merged: 'whole',
  campMade: 'whole',
  campBroken: 'whole',
  rested: 'whole',
  squadRested: 'whole',
  encounter: 'whole',
  offer: 'whole',
  rerated: 'whole',
  encounterClosed: 'whole',
  encounterReopened: 'whole',
  fightBegan: 'whole',
  joined: 'whole',
  moved: 'whole',
  acted: 'whole',
  fate: 'whole',
  phase: 'whole',
  stealth: 'whole',
  fightHp: 'whole',
  effect: 'whole',
  round: 'whole',
  stance: 'whole',
  guarding: 'whole',
  deed: 'whole',
  carried: 'whole',
  heroStatus: 'whole',
  hp: 'whole',
  fatigueSet: 'whole',
  spent: 'whole',
  check: 'whole',
  xpAwarded: 'whole',
  xpAdjusted: 'whole',
  purchased: 'whole',
  workBegun: 'whole',
  workDropped: 'whole',
  learned: 'whole',
  hunted: 'whole',
  worked: 'whole',
  injured: 'whole',
  wounded: 'whole',
  healed: 'whole',
  bled: 'whole',
  bandaged: 'whole',
  condition: 'whole',
  ritual: 'whole',
  stores: 'whole',
  transferred: 'whole',
  crafted: 'whole',
  enchanted: 'whole',
  repaired: 'whole',
  itemGiven: 'whole',
  itemUsed: 'whole',
  itemHarmed: 'whole',
  loot: 'whole',
}

/** An entry as the players may read it; `null` if they may not. */
export function openEntry({ secret, entry }: { secret: boolean; entry: Entry }): Entry | null {
  const passage = PASSAGES[entry.kind] as Passage<EntryKind>
  if (secret || passage === 'never') return null
  return passage === 'whole' ? entry : passage(entry, (name) => entry.foes?.includes(name) ?? false)
}

/** The same, for a page that every player reads. */
export function sharedEntry(line: { secret: boolean; entry: Entry }): Entry | null {
  return line.entry.kind === 'note' && line.entry.to ? null : openEntry(line)
}
