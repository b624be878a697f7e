import type { Entry } from '@api/base/entries'
import { scoreOf } from '@rules/kaminohikari/pool'
import type { Stance } from '@rules/kaminohikari/turns'
import type { Phrasebook } from '@wording/base/phrase'
import { clauses, deed, formOf, type Said, type Speakers, type Voice } from '@wording/base/voice'
import { blowOf } from '@wording/story/voice/blows'
import { actionName, tricksOf } from '../fight-log'
import { aftermathOf, harmOf } from './wounds'

const STANCES: Phrasebook<Stance> = {
  basic: ['the basic stance', 'базовую стойку'],
  attack: ['an attacking stance', 'атакующую стойку'],
  defence: ['a defensive stance', 'защитную стойку'],
  concentration: ['a stance of concentration', 'стойку концентрации'],
}

const PHRASES = {
  stance: [
    '{who} {n, plural, one {takes} other {take}} {stance}',
    '{who} {n, plural, one {принимает} other {принимают}} {stance}',
  ],
  initiative: ['initiative: {who}', 'инициатива: {who}'],
  guards: ['{who} guards {ward}', '{who} прикрывает {ward}'],
  guarded: ['{who} stands guard, with {ward} behind', '{who} встаёт на защиту, за спиной — {ward}'],
  unguards: ['{who} guards nobody now', '{who} больше никого не прикрывает'],
  speak: ['{who} speaks', '{who} говорит'],
  ready: ['{who} makes ready', '{who} готовится'],
  stand: ['{who} gets up', '{who} встаёт'],
  carried: [
    '{who} will finish in the next round ({what})',
    '{who} закончит в следующем раунде ({what})',
  ],
  brokenOff: ['{who} breaks off ({what})', '{who} не доводит дело до конца ({what})'],
  partner: ['together with {name}', 'помогает {name}'],
  dropped: ['{name} is knocked away', 'оружие {name} выбито из рук'],
  broken: ['{name} breaks', 'оружие {name} сломано'],
} as const satisfies Phrasebook

export function combatSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })

  function attackOf(entry: Entry<'attack'>): Said {
    const { who, target, weapon, partner, injury, dropped } = entry
    const means = clauses([
      weapon || word('means.unarmed').toLowerCase(),
      ...tricksOf(translator, entry.manoeuvres),
      partner && say('partner', { name: names.short(partner) }),
    ])
    const harm = injury ? harmOf(translator, injury) : ''
    const blow = blowOf(voice, {
      who,
      target,
      means,
      harm,
      isHit: entry.hit,
      isCounter: entry.counter,
    })
    const words = clauses(
      [
        blow.words,
        injury && aftermathOf(voice, target, injury),
        dropped && say(entry.broken ? 'broken' : 'dropped', { name: quoted(dropped) }),
      ],
      '; ',
    )
    return { ...blow, words }
  }

  return {
    round: () => [],
    initiative({ who, thrown }) {
      const rank = scoreOf(thrown.successes, thrown.penalty)
      const words = { who: `${names.short(who)} (${rank})`, phrase: PHRASES.initiative, rank }
      return { words, weight: 'passing' }
    },
    stance: ({ who, stance }) =>
      deed(who, PHRASES.stance, { stance: translator.say(STANCES[stance]) }),
    guarding({ ward, ...entry }) {
      const who = names.short(entry.who)
      if (!ward) return say('unguards', { who })
      const object = formOf(voice, ward, 'accusative')
      return say(object ? 'guards' : 'guarded', { who, ward: object || names.short(ward) })
    },
    deed: ({ who, action, text }) =>
      clauses(
        [say(action, { who: names.short(who) }), action === 'speak' && text ? quoted(text) : text],
        ': ',
      ),
    carried: ({ who, action, text, owed }) => ({
      words: say(owed === null ? 'brokenOff' : 'carried', {
        who: names.short(who),
        what: actionName(translator, action, text),
      }),
      weight: 'passing',
    }),
    attack: (entry) => ({ ...attackOf(entry), hasSums: Boolean(entry.contest ?? entry.roll) }),
  }
}
