import type { CheckResult } from '@api/gekokujo/rolls'
import { isSuccess } from '@rules/gekokujo/check'
import type { Attribute } from '@rules/gekokujo/stats'
import type { Phrasebook } from '@wording/base/phrase'
import { describeChange } from '@wording/base/telling'
import {
  bare,
  because,
  clauses,
  formOf,
  objectOf,
  type Speakers,
  type Voice,
} from '@wording/base/voice'
import { jointCheckOf } from '@wording/story/voice/joint-check'
import { spanOf, tiring } from '@wording/story/voice/road'
import { sumOf } from '../describe'
import { isUntrained, trainingInLine, trainingName } from '../rolls'

const PHRASES = {
  check: ['{sum} against {difficulty} — {degree}', '{sum} против {difficulty} — {degree}'],
  forage: ['{who} looks for food', '{who} ищет еду'],
  hunt: ['{who} goes hunting', '{who} уходит на охоту'],
  craft: ['{who} sets to work', '{who} берётся за работу'],
  enchant: ['{who} weaves an enchantment', '{who} плетёт чары'],
  notEnchanted: [
    '{who} weaves an enchantment, but it does not hold',
    '{who} плетёт чары, но они не держатся',
  ],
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
    '{who} принимается за дело: {subject}, на это уйдёт {time}',
  ],
  workDropped: ['{who} gives up on {subject}', '{who} бросает начатое: {subject}'],
  huntDropped: ['{who} gives up the hunt', '{who} бросает охоту'],
  learned: [
    '{who} learns {name} (level {level})',
    '{who} осваивает новое умение: {name} ({level} ур.)',
  ],
  crafted: [
    '{who} makes {item} ({artifact, select, true {an artifact, } other {}}level {level})',
    '{who} создаёт {item} ({artifact, select, true {артефакт, } other {}}{level} ур.)',
  ],
  notCrafted: ['{who} fails to make {item}', '{who} трудится зря: {item} не выходит'],
  enchanted: [
    '{who} lays {spell} on {item} (now level {level})',
    '{who} накладывает {spell} на {item} (теперь {level} ур.)',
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
  const thing = (name: string) => objectOf(translator, 'thing', name)
  const times = (n: number) => (n > 1 ? ` ×${n}` : '')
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
  const trainingOf = ({ total }: CheckResult) => trainingInLine(translator, total)
  function freeCheckOf(hero: string, subject: string, result: CheckResult): string {
    const training = trainingOf(result)
    const opening = clauses([names.short(hero), training])
    return checkOf(because(opening, subject !== training && subject), result)
  }

  return {
    check({ hero, purpose, subject, result }) {
      if (purpose === 'free') return freeCheckOf(hero, subject, result)
      if (purpose === 'forage')
        return checkOf(because(does(hero, purpose), trainingOf(result)), result)
      // What comes of such work has an entry of its own, which tells how the dice fell.
      const isVain = purpose === 'enchant' && !isSuccess(result.degree)
      const words = does(hero, isVain ? 'notEnchanted' : purpose)
      const sums = freeCheckOf(hero, subject, result)
      return { words, sums, isPrelude: !isVain && purpose !== 'hunt' }
    },
    groupCheck: ({ subject, results }) =>
      jointCheckOf(
        voice,
        subject,
        results.map(({ hero, result: { total, degree } }) => ({
          who: hero,
          training: isUntrained(total) ? '' : trainingName(translator, total),
          isPassed: isSuccess(degree),
          remark: degree.startsWith('critical') ? word(`degree.${degree}`) : '',
        })),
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
          : quoted(name) + times(n)
      return does(hero, amount > 0 ? 'spent' : 'regained', { what })
    },
    itemGiven({ from, to, quantity, ...entry }) {
      const item = thing(entry.item) + times(quantity)
      if (!from || !to) return does(from ?? to ?? word('party'), from ? 'stows' : 'takes', { item })
      const whom = formOf(voice, to, 'dative')
      return does(from, whom ? 'gives' : 'shares', { item, whom: whom || names.short(to) })
    },
    itemUsed: ({ hero, item, quantity }) =>
      does(hero ?? word('party'), 'uses', {
        item: thing(item) + (quantity ? ` × ${quantity}` : ''),
      }),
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
    crafted: ({ hero, item, level, artifact }) =>
      does(hero, level === null ? 'notCrafted' : 'crafted', {
        item: level === null ? quoted(item) : thing(item),
        level: level ?? 0,
        artifact: String(artifact),
      }),
    enchanted: ({ hero, item, spell, level }) =>
      does(hero, 'enchanted', {
        item: thing(item),
        spell: objectOf(translator, 'spell', spell),
        level,
      }),
    repaired: ({ hero, item }) => does(hero, 'repaired', { item: thing(item) }),
    hunted: ({ hero, portions }) => does(hero, 'hunted', { n: portions }),
    worked: ({ hero, text }) => `${names.short(hero)}: ${text}`,
  }
}
