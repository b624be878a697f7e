import type { Entry } from '@api/base/entries'
import type { Impact } from '@api/gekokujo/combat'
import { durationIn } from '@rules/gekokujo/move-effect'
import type { Phrasebook } from '@wording/base/phrase'
import type { Translator } from '@wording/base/translator'
import {
  because,
  clauses,
  formOf,
  objectOf,
  type Said,
  type Speakers,
  type Voice,
} from '@wording/base/voice'
import { blowOf } from '@wording/story/voice/blows'
import { effectOn, lastingOf } from '@wording/story/voice/happenings'

const PHRASES = {
  casts: ['{who} casts {what}', '{who} творит {what}'],
  uses: ['{who} uses {what}', '{who} применяет {what}'],
  acts: ['{who} acts', '{who} действует'],
  damage: ['{n} damage', '{n} урона'],
  critical: ['a critical hit', 'критический удар'],
  evades: ['evades', 'уходит от удара'],
  resists: ['resists', 'выдерживает'],
  resistsPartly: ['resists, but takes {harm}', 'выдерживает, но получает {harm}'],
  takes: ['takes {harm}', 'получает {harm}'],
  regains: ['regains {n} HP', 'восстанавливает {n} ОЗ'],
  unharmed: ['is unharmed', 'обходится без урона'],
  affected: ['is caught by it', 'попадает под действие'],
  effect: ['the effect {what}', 'эффект {what}'],
  falls: ['{who} falls', '{who} падает'],
  andFalls: ['{words} and falls', '{words} и падает'],
  left: ['{n} HP left', 'остаётся {n} ОЗ'],
  leftTo: ['{whom} has {n} HP left', 'у {whom} остаётся {n} ОЗ'],
  now: ['now {n} HP', 'теперь {n} ОЗ'],
  item: ['{name} is {condition}', 'предмет {name} {condition}'],
  hid: ['{who} slips out of sight', '{who} скрывается из виду'],
  notHid: ['{who} tries to hide, but is seen', '{who} пытается скрыться, но остаётся на виду'],
  noticed: [
    '{who} makes a noise, and {observer} finds the hiding place',
    '{who} шумит, и {observer} находит укрытие',
  ],
  unnoticed: [
    '{who} makes a noise, but {observer} notices nothing',
    '{who} шумит, но {observer} ничего не замечает',
  ],
  unhidden: ['{who} comes out of hiding', '{who} выходит из укрытия'],
  players: ['it is your move', 'ход за вами'],
} as const satisfies Phrasebook

const degreeOf = ({ ruled, hit }: Impact) => ruled ?? hit?.degree
const isMiss = (impact: Impact) => /failure/i.test(degreeOf(impact) ?? '')

/** What is cast or used, as the object of its verb. */
export function meansOf(translator: Translator, kind: string, name: string): string {
  if (kind === 'spell' || kind === 'technique') return objectOf(translator, kind, name)
  return kind === 'consumable'
    ? objectOf(translator, 'thing', name)
    : translator.word('quoted', { text: name })
}

export function combatSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  const lasting = (effect: NonNullable<Impact['effect']>) =>
    lastingOf(translator, effect.name, durationIn(effect))
  const damageOf = ({ amount }: Impact) => (amount?.value ? say('damage', { n: amount.value }) : '')
  const effectOf = ({ effect }: Impact) => effect && say('effect', { what: lasting(effect) })
  const leftOf = ({ hp, down }: Pick<Impact, 'hp' | 'down'>) =>
    hp &&
    !down &&
    hp.after !== hp.before &&
    say(hp.after > hp.before ? 'now' : 'left', { n: hp.after })
  const itemOf = ({ item }: Impact) =>
    item && say('item', { name: quoted(item.name), condition: word(`condition.${item.condition}`) })

  /** `Ghoul 1 takes 12 damage and falls` */
  function fateOf(impact: Impact, isHealing: boolean): string {
    const { name, save, amount, down } = impact
    if (!name) return itemOf(impact) ?? ''
    const healing = isHealing && amount && say('regains', { n: amount.value })
    const harm = translator.list(
      [isHealing ? '' : damageOf(impact), effectOf(impact) ?? ''].filter(Boolean),
    )
    const taken = harm && say(save?.saved ? 'resistsPartly' : 'takes', { harm })
    const spared = save?.saved ? 'resists' : amount ? 'unharmed' : 'affected'
    const verbs = isMiss(impact) ? say('evades') : clauses([healing, taken]) || say(spared)
    const words = `${names.short(name)} ${verbs}`
    const notes = clauses([leftOf(impact), !isMiss(impact) && itemOf(impact)])
    return because(down ? say('andFalls', { words }) : words, notes)
  }

  function attackOf({ who, means }: Entry<'strike'>, impact: Impact): Said {
    const blow = blowOf(voice, {
      who,
      target: impact.name,
      means: means.kind === 'unarmed' ? word('means.unarmed').toLowerCase() : means.name,
      isHit: !isMiss(impact),
      harm: damageOf(impact),
    })
    const isCritical = degreeOf(impact) === 'criticalSuccess'
    const { name, hp } = impact
    const whom = formOf(voice, name, 'genitive')
    const more = [
      effectOf(impact),
      hp && whom && leftOf(impact) ? say('leftTo', { whom, n: hp.after }) : leftOf(impact),
      !isMiss(impact) && itemOf(impact),
      impact.down && say('falls', { who: names.short(impact.name) }),
    ]
    const hit = clauses([blow.words, isCritical && say('critical')], ' — ')
    return { ...blow, words: clauses([hit, clauses(more)], '; ') }
  }

  function strikeOf(entry: Entry<'strike'>): Said {
    const { who, means, harm, impacts } = entry
    const [first] = impacts
    const isPlain = !['spell', 'technique', 'consumable'].includes(means.kind) && harm !== 'healing'
    if (isPlain && impacts.length === 1 && first?.name && degreeOf(first))
      return attackOf(entry, first)
    const verb = !means.name ? 'acts' : means.kind === 'spell' ? 'casts' : 'uses'
    const fates = impacts.map((impact) => fateOf(impact, harm === 'healing'))
    const what = meansOf(translator, means.kind, means.name)
    const opening = say(verb, { who: names.short(who), what })
    return { words: clauses([opening, clauses(fates, '; ')], ': ') }
  }

  return {
    phase: ({ phase }) => [phase === 'players' && say('players')],
    strike: (entry) => ({
      ...strikeOf(entry),
      hasSums: entry.impacts.some(({ hit, save, amount }) => hit ?? save ?? amount?.terms[1]),
    }),
    hiding: ({ who, hidden }) => ({
      words: say(hidden ? 'hid' : 'notHid', { who: names.short(who) }),
      hasSums: true,
    }),
    noise: ({ who, observer, noticed }) => ({
      words: say(noticed ? 'noticed' : 'unnoticed', {
        who: names.short(who),
        observer: names.short(observer),
      }),
      hasSums: true,
    }),
    stealth: ({ who, total }) =>
      say(total === null ? 'unhidden' : 'hid', { who: names.short(who) }),
    fightHp({ who, by, reason, down, hp }) {
      const change =
        by > 0 ? say('regains', { n: by }) : say('takes', { harm: say('damage', { n: -by }) })
      const words = because(`${names.short(who)} ${change}`, reason)
      return down ? say('andFalls', { words }) : clauses([words, leftOf({ hp, down })])
    },
    effect: ({ who, ended, ...effect }) =>
      effectOn(who, ended ? quoted(effect.name) : lasting(effect), ended),
  }
}
