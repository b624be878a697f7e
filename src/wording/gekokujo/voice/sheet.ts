import type { CheckResult } from '@api/gekokujo/rolls'
import type { Attribute } from '@rules/gekokujo/stats'
import type { Phrasebook } from '@wording/base/phrase'
import { describeChange } from '@wording/base/telling'
import { bare, because, clauses, formOf, type Speakers, type Voice } from '@wording/base/voice'
import { spanOf, tiring } from '@wording/story/voice/road'
import { sumOf } from '../describe'
import { trainingName } from '../rolls'

const PHRASES = {
  check: ['{sum} against {difficulty} — {degree}', '{sum} против {difficulty} — {degree}'],
  forage: ['{who} looks for food', '{who} ищет еду'],
  hunt: ['{who} hunts', '{who} охотится'],
  craft: ['{who} sets to work', '{who} берётся за работу'],
  enchant: ['{who} weaves an enchantment', '{who} накладывает чары'],
  hurt: ['{who} loses {hp}, which leaves {left}', '{who} теряет {hp}, остаётся {left}'],
  healed: ['{who} regains {hp}, which makes {left}', '{who} восстанавливает {hp}, теперь {left}'],
  spent: ['{who} spends {what}', '{who} тратит {what}'],
  regained: ['{who} regains {what}', '{who} возвращает себе {what}'],
  mythic: [
    '{n, plural, one {a mythic charge} other {# mythic charges}}',
    '{n, plural, =1 {мифический заряд} one {# мифический заряд} many {# мифических зарядов} other {# мифических заряда}}',
  ],
  casts: [
    '{n, plural, one {a spell} other {# spells}} of level {level}',
    '{n, plural, =1 {заклинание} one {# заклинание} many {# заклинаний} other {# заклинания}} {level}-го уровня',
  ],
  gives: ['{who} hands {item} to {whom}', '{who} передаёт {whom} {item}'],
  shares: [
    '{who} hands over {item}, and {whom} takes it',
    '{who} отдаёт, а {whom} забирает {item}',
  ],
  stows: ['{who} stows {item} in the baggage', '{who} убирает {item} в обоз'],
  takes: ['{who} takes {item} from the baggage', '{who} берёт из обоза {item}'],
  uses: ['{who} uses {item}', '{who} использует {item}'],
  harmed: ['{item} is {condition}', 'предмет {item} {condition}'],
  purchased: [
    '{who} spends {price} experience: {name} {change}',
    '{who} тратит {price} опыта: {name} {change}',
  ],
  newLevel: ['{who} reaches level {n}', '{who} достигает {n}-го уровня'],
  workBegun: [
    '{who} starts on {subject}, which takes {time}',
    '{who} начинает работу {subject}, на это уйдёт {time}',
  ],
  workDropped: ['{who} gives up on {subject}', '{who} бросает работу {subject}'],
  huntDropped: ['{who} gives up the hunt', '{who} бросает охоту'],
  learned: ['{who} learns {name} (level {level})', '{who} осваивает {name} ({level} ур.)'],
  crafted: ['{who} makes {item} (level {level})', '{who} создаёт {item} ({level} ур.)'],
  notCrafted: ['{who} fails to make {item}', '{who} трудится зря: {item} не выходит'],
  enchanted: [
    '{who} lays {spell} on {item} (now level {level})',
    '{who} зачаровывает {item}: {spell} (теперь {level} ур.)',
  ],
  repaired: ['{who} repairs {item}', '{who} чинит {item}'],
  hunted: [
    '{who} comes back from the hunt with {n, plural, =0 {nothing} one {# portion of game} other {# portions of game}}',
    '{who} возвращается с охоты {n, plural, =0 {ни с чем} one {с # порцией дичи} other {с # порциями дичи}}',
  ],
} as const satisfies Phrasebook

export function sheetSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const { word } = translator
  const quoted = (text: string) => word('quoted', { text })
  const several = (name: string, n: number) => quoted(name) + (n > 1 ? ` ×${n}` : '')
  const does = (hero: string, key: keyof typeof PHRASES, params = {}) =>
    translator.say(PHRASES[key], { ...params, who: names.short(hero) })

  /** `Kaira, Survival: 13 + 8 = 21 against 18 — success` */
  function checkOf(opening: string, { total, difficulty, degree }: CheckResult) {
    const sum = sumOf(translator, total)
    const outcome = translator.say(PHRASES.check, {
      sum,
      difficulty,
      degree: word(`degree.${degree}`),
    })
    return `${opening}: ${outcome}`
  }
  function trainingOf({ total }: CheckResult): string {
    const training = trainingName(translator, total)
    return total.terms.some(({ source }) => source === 'untrained')
      ? training.toLowerCase()
      : training
  }
  function freeCheckOf(hero: string, subject: string, result: CheckResult): string {
    const training = trainingOf(result)
    const opening = clauses([names.short(hero), training])
    return checkOf(because(opening, subject !== training && subject), result)
  }

  return {
    check: ({ hero, purpose, subject, result }) =>
      purpose === 'free'
        ? freeCheckOf(hero, subject, result)
        : checkOf(because(does(hero, purpose), trainingOf(result)), result),
    groupCheck: ({ subject, results }) =>
      results.map(({ hero, result }, index) =>
        freeCheckOf(hero, index === 0 ? subject : '', result),
      ),
    hp({ hero, change: { before, after }, reason }) {
      const hp = because(word('hp', { n: Math.abs(after - before) }), reason)
      return does(hero, after < before ? 'hurt' : 'healed', { hp, left: after })
    },
    fatigueSet: ({ hero, level }) => tiring(hero, level),
    spent({ hero, reserve: { kind, name, level }, amount }) {
      const n = Math.abs(amount)
      const what =
        kind === 'casts' || kind === 'mythic'
          ? translator.say(PHRASES[kind], { n, level: level ?? 0 })
          : several(name, n)
      return does(hero, amount > 0 ? 'spent' : 'regained', { what })
    },
    itemGiven({ from, to, quantity, ...entry }) {
      const item = several(entry.item, quantity)
      if (!from || !to) return does(from ?? to ?? word('party'), from ? 'stows' : 'takes', { item })
      const whom = formOf(voice, to, 'dative')
      return does(from, whom ? 'gives' : 'shares', { item, whom: whom || names.short(to) })
    },
    itemUsed: ({ hero, item }) => does(hero ?? word('party'), 'uses', { item: quoted(item) }),
    itemHarmed: ({ item, condition, reason }) =>
      because(
        translator.say(PHRASES.harmed, {
          item: quoted(item),
          condition: word(`condition.${condition}`),
        }),
        reason,
      ),
    purchased: ({ hero, purchase, name, level, price, heroLevel }) => [
      does(hero, 'purchased', {
        price,
        name: purchase === 'attribute' ? word(`source.${name as Attribute}`) : bare(name),
        change: describeChange(translator, level),
      }),
      heroLevel.after > heroLevel.before && does(hero, 'newLevel', { n: heroLevel.after }),
    ],
    workBegun: ({ hero, subject, minutes }) =>
      does(hero, 'workBegun', { subject: quoted(subject), time: spanOf(translator, minutes) }),
    workDropped: ({ hero, subject }) =>
      does(hero, subject ? 'workDropped' : 'huntDropped', { subject: quoted(subject) }),
    learned: ({ hero, name, level }) => does(hero, 'learned', { name: quoted(name), level }),
    crafted: ({ hero, item, level }) =>
      does(hero, level === null ? 'notCrafted' : 'crafted', {
        item: quoted(item),
        level: level ?? 0,
      }),
    enchanted: ({ hero, item, spell, level }) =>
      does(hero, 'enchanted', { item: quoted(item), spell: quoted(spell), level }),
    repaired: ({ hero, item }) => does(hero, 'repaired', { item: quoted(item) }),
    hunted: ({ hero, portions }) => does(hero, 'hunted', { n: portions }),
    worked: ({ hero, text }) => `${names.short(hero)}: ${text}`,
  }
}
