import type { Injury } from '@api/kaminohikari/wounds'
import type { Harm } from '@rules/kaminohikari/wounds'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import {
  bare,
  because,
  clauses,
  deed,
  formOf,
  objectOf,
  type Speakers,
  type Voice,
} from '@wording/base/voice'
import { consequenceName } from '../wounds'

const PHRASES = {
  ordinary: [
    '{n, plural, one {an ordinary wound} other {# ordinary wounds}}',
    '{n, plural, =1 {обычную рану} one {# обычную рану} many {# обычных ран} other {# обычные раны}}',
  ],
  serious: [
    '{n, plural, one {a serious wound} other {# serious wounds}}',
    '{n, plural, =1 {серьёзную рану} one {# серьёзную рану} many {# серьёзных ран} other {# серьёзные раны}}',
  ],
  mortal: ['a mortal wound', 'смертельную рану'],
  scratch: ['only a scratch', 'лишь царапину'],
  takes: ['{who} takes {harm}', '{who} получает {harm}'],
  bleeds: ['the wound bleeds', 'рана кровоточит'],
  dying: ['{who} is dying', '{who} при смерти'],
  nowDying: ['now dying', 'теперь при смерти'],
  bled: ['{who} loses blood and takes {harm}', '{who} теряет кровь и получает {harm}'],
  bledLittle: ['{who} bleeds, but holds on', '{who} теряет кровь, но держится'],
  healed: ['{who} is rid of {harm}', '{who} залечивает {harm}'],
  revived: ['{who} is no longer dying', '{who} больше не при смерти'],
  closed: [
    '{who} is rid of {n, plural, one {a wound} other {# wounds}}',
    '{who} залечивает {n, plural, =1 {рану} one {# рану} many {# ран} other {# раны}}',
  ],
  drops: ['{who} drops {weapon}', '{who} роняет {weapon}'],
  weapon: ['a weapon', 'оружие'],
  suffers: ['{who} suffers for it: {what}', '{who} расплачивается за рану: {what}'],
  eased: [
    '{who} {n, plural, one {is} other {are}} free of {what}',
    '{who} {n, plural, one {избавляется} other {избавляются}} от состояния {what}',
  ],
  bandages: ['{by} bandages {whom}', '{by} перевязывает {whom}'],
  bandagesOwn: ['{by} bandages their own wound', '{by} перевязывает свою рану'],
  bandaged: ['{by} bandages, and {whom} holds still', '{by} накладывает повязку, {whom} терпит'],
  stanched: ['the bleeding stops', 'кровь остановлена'],
  stopsBleeding: ['{who} is no longer bleeding', '{who} больше не теряет кровь'],
} as const satisfies Phrasebook

/** In the accusative. */
export function harmOf(translator: Translator, harm: Harm & Partial<Injury>): string {
  const say = translator.using(PHRASES)
  const { ordinary, serious, fell, part } = harm
  const wounds = [
    ...(serious > 0 ? [say('serious', { n: serious })] : []),
    ...(ordinary > 0 ? [say('ordinary', { n: ordinary })] : []),
  ]
  const words = translator.list(wounds) || say(fell ? 'mortal' : 'scratch')
  return because(words, part && translator.word(`body.${part}`))
}

export const aftermathOf = (
  { translator, names }: Voice,
  who: string,
  { bleeds, fell }: Harm & Partial<Injury>,
): string =>
  clauses([
    bleeds && translator.say(PHRASES.bleeds),
    fell === 'dying' && translator.say(PHRASES.dying, { who: names.short(who) }),
  ])

export function woundSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  const does = (who: string, key: keyof typeof PHRASES, params = {}) =>
    say(key, { ...params, who: names.short(who) })
  function hurt(
    harm: Harm & Partial<Injury> & { who: string },
    why = '',
    key: 'takes' | 'bled' = 'takes',
  ) {
    const words = does(harm.who, key, { harm: harmOf(translator, harm) })
    const after = clauses([harm.bleeds && say('bleeds'), harm.fell === 'dying' && say('nowDying')])
    return clauses([clauses([words, why], ' — '), after], '; ')
  }

  return {
    injured: (entry) => hurt(entry, bare(entry.note)),
    wounded: (entry) => hurt(entry, bare(entry.note)),
    bled: (entry) => ({
      words:
        entry.ordinary + entry.serious > 0 || entry.fell
          ? hurt(entry, '', 'bled')
          : does(entry.who, 'bledLittle'),
      hasSums: true,
    }),
    ticked({ name, roll, closed: n, ...harm }) {
      const words = roll.total > 0 ? n > 0 && does(harm.who, 'closed', { n }) : hurt(harm)
      return words ? { words: `${quoted(name)}: ${words}`, hasSums: roll.dice.length > 0 } : []
    },
    healed: ({ who, severity }) =>
      severity === 'dying'
        ? does(who, 'revived')
        : does(who, 'healed', { harm: say(severity, { n: 1 }) }),
    impaired({ who, consequence, weapon, ended }) {
      const what = consequenceName(translator, consequence)
      if (ended) return deed(who, PHRASES.eased, { what: quoted(what) })
      return consequence === 'drop'
        ? does(who, 'drops', {
            weapon: weapon ? objectOf(translator, 'weapon', weapon) : say('weapon'),
          })
        : does(who, 'suffers', { what: what.toLowerCase() })
    },
    bandaged({ who, by, done, needed }) {
      if (!by) return does(who, 'stopsBleeding')
      const object = formOf(voice, who, 'accusative')
      const key = by === who ? 'bandagesOwn' : object ? 'bandages' : 'bandaged'
      const words = say(key, { by: names.short(by), whom: object || names.short(who) })
      return `${words}: ${done === needed ? say('stanched') : word('outOf', { n: done, max: needed })}`
    },
  }
}
