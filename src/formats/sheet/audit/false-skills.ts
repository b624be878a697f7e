import { fold } from '@wording/base/fold'
import type { Entry } from '../entries'
import { ACTIVITY, CRAFT, GOODS, SPELL } from '../known-names'
import type { Vocabulary } from '../rules'
import type { Placed } from './placing'

const stemOf = (word: string) => word.slice(0, 3)

/**
 * Any name may be a skill, so one is doubted only on evidence: it names goods or a spell, or it
 * names no activity and follows goods, or a school or style that was given no spells or techniques.
 */
export function falseSkills(lines: Placed[], { isThing, isSchool }: Vocabulary): Set<Entry> {
  const doubted = new Set<Entry>()
  const kinds = new Set(lines.flatMap(({ entries = [] }) => entries.map(({ kind }) => kind)))
  const carried = new Set(
    lines
      .flatMap(({ entries = [] }) => entries)
      .filter(({ kind }) => kind === 'weapon' || kind === 'armour' || kind === 'item')
      .flatMap(({ name }) => fold(name).split(' ').map(stemOf)),
  )
  // `Щит 3` after a school is a spell, unless the hero has a shield.
  const isCarried = (word: string) => carried.has(stemOf(word))
  let [schoolLevel, isPastGoods] = [0, false]
  for (const [index, line] of lines.entries()) {
    // An empty line ends a list that had none so far, and another may begin with no heading.
    const [upper, above] = [lines[index - 2], lines[index - 1]]
    if (upper?.kind === 'skill' && above?.kind === 'skill' && above.at === upper.at + 1)
      isPastGoods ||= line.at > above.at + 1 && !isThing(line.entries?.[0]?.name ?? '')
    if (line.kind === 'heading') [schoolLevel, isPastGoods] = [0, false]
    for (const entry of line.entries ?? []) {
      const [name, [level = 0]] = [fold(entry.name), entry.figures]
      if (entry.kind === 'style' && !kinds.has('technique')) schoolLevel = level
      if (entry.kind === 'spell') schoolLevel = 0
      if (entry.kind !== 'skill') continue
      const [first = '', second = ''] = name.split(' ')
      const isOwnSchool = isSchool?.(entry) === true
      const isCraft = isOwnSchool || CRAFT.test(`${first} ${second}`)
      const isActivity = isCraft || ACTIVITY.test(first)
      const isGoods = GOODS.test(isActivity ? first : name)
      // Where the spells are listed elsewhere, only an entry that tells what it does may be one.
      const mayBeOfSchool = level <= schoolLevel && (!kinds.has('spell') || Boolean(entry.words))
      const isSpell = isCraft
        ? SPELL.test(first)
        : SPELL.test(name) || (mayBeOfSchool && !(isThing(name) && isCarried(first)))
      if (isGoods || isSpell || (isPastGoods && !isActivity)) doubted.add(entry)
      if (isGoods || isActivity) isPastGoods = isGoods
      if (isOwnSchool) schoolLevel = level
    }
  }
  return doubted
}
