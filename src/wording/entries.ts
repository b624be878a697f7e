import type { Change, Entry, EntryKind, EventRoll, RestedHero } from '@api/base/entries'
import type { FightEntries } from '@api/gekokujo/combat-entries'
import type { Roll } from '@rules/dice/roll'
import type { Attribute } from '@rules/gekokujo/stats'
import { ENTRY_PHRASES } from './entry-phrases'
import { describeCheck, describeLine, reserveName } from './gekokujo/describe'
import { fightTellers } from './gekokujo/combat'
import { encounterName, groupName, spotName, terrainName } from './base/names'
import {
  describeChange,
  describeRoll,
  sentence,
  type Sentences,
  type Tellers,
} from './base/telling'
import type { Translator } from './base/translator'
import type { ClashEntries } from '@api/kaminohikari/entries'
import { clashTellers } from './kaminohikari/describe'

const made = new WeakMap<Translator, Tellers<EntryKind>>()

/** A chronicle entry in words. */
export function describeEntry(translator: Translator, entry: Entry): string {
  const tellers = made.get(translator) ?? {
    ...tellersFor(translator),
    ...fightTellers(translator),
    ...clashTellers(translator),
  }
  made.set(translator, tellers)
  const tell = tellers[entry.kind] as (entry: Entry) => Sentences
  return tell(entry).filter(Boolean).join(' ')
}

function tellersFor(
  translator: Translator,
): Tellers<Exclude<EntryKind, keyof FightEntries | keyof ClashEntries>> {
  const [say, { word }] = [translator.using(ENTRY_PHRASES), translator]
  const group = (entry: Pick<Entry<'placed'>, 'group'>) => groupName(translator, entry.group)
  const quoted = (text: string) => word('quoted', { text })
  const change = (values: Change<number | null>) => describeChange(translator, values)
  const eventDie = ({ face, eventFrom }: EventRoll) =>
    say(face >= eventFrom ? 'eventful' : 'quiet', { face, from: `${eventFrom}+` })
  const rolled = ({ notation, total }: Roll) =>
    `${translator.dice(notation)} = ${translator.number(total)}`
  const dice = (rolls: (string | null)[]) =>
    rolls.some(Boolean) && `(${rolls.filter(Boolean).join('; ')})`
  const happening = ({ title, encounterKind, rating }: Omit<Entry<'encounter'>, 'kind'>) =>
    encounterName(translator, title, encounterKind).replace(/\.$/, '') +
    (rating === null ? '' : `, ${word('rating', { n: rating })}`)

  function waking({ name, meal, corrupted, hp, fatigue }: RestedHero): string {
    const changes = [
      meal === 'none' && word('meal.none'),
      hp.before !== hp.after && `${word('short.maxHp')} ${change(hp)}`,
      fatigue.before !== 'fresh' && word(`fatigue.${fatigue.after}`),
      corrupted && word('corrupted'),
    ].filter(Boolean)
    return changes.length > 0 ? `${name}: ${changes.join(', ')}.` : ''
  }

  return {
    note: ({ text, to }) => [to !== undefined && `(→ ${to})`, text],
    roll: ({ label, roll }) => [label && `${label}:`, describeRoll(translator, roll)],

    placed: (e) => [say('placed', { group: group(e), at: spotName(e.at) })],
    ordered(e) {
      const to = e.target ? groupName(translator, e.target) : e.to ? spotName(e.to) : ''
      return [say(`ordered.${e.order?.task.kind ?? 'hold'}`, { group: group(e), to })]
    },
    entered(e) {
      const terrain = e.terrain && terrainName(translator, e.terrain).toLowerCase()
      const at = [e.at.label, terrain, e.at.place].filter(Boolean).join(', ')
      return [say('entered', { group: group(e), at }), e.roll && eventDie(e.roll)]
    },
    arrived: (e) => [say('arrived', { group: group(e), at: spotName(e.at) })],
    blocked: (e) => [say('blocked', { group: group(e), at: spotName(e.at) })],
    lostTrail: (e) => [say('lostTrail', { group: group(e) })],
    scouted(e) {
      const things = [...e.places, ...e.forces.map((force) => groupName(translator, force))]
      return [
        say('scouted', { group: group(e), at: spotName(e.at) }),
        things.length > 0
          ? say('sighted', { things: translator.list(things) })
          : say('nothingSighted'),
      ]
    },
    salvaged: (e) => [say('salvaged', { group: group(e), at: spotName(e.at) })],
    met: (e) => [
      say('met', { group: group(e), other: groupName(translator, e.other), at: spotName(e.at) }),
    ],
    starving: (e) => [say('starving', { group: group(e) })],
    tired: (e) => [`${groupName(translator, e.who)}: ${word(`fatigue.${e.level}`)}.`],
    stores: (e) => [
      `${group(e)}: ${word(`store.${e.store}`).toLowerCase()} ${change(e.change)}.`,
      sentence(e.reason),
    ],
    transferred: (e) => [
      `${group(e)} → ${groupName(translator, e.to)}:`,
      `${word(`store.${e.store}`).toLowerCase()} ${translator.number(e.amount)}.`,
    ],
    lost: ({ headcount: { before, after }, ...e }) => [
      say('lost', { group: group(e), n: before - after, left: after }),
      sentence(e.reason),
    ],
    split(e) {
      const who = e.heroes.length > 0 ? translator.list(e.heroes) : say('heads', { n: e.headcount })
      return [say('split', { group: group(e), into: groupName(translator, e.into), who })]
    },
    merged: (e) => [say('merged', { group: group(e), into: groupName(translator, e.into) })],
    clockSet: ({ by }) => [
      say(by > 0 ? 'clockSet' : 'clockSetBack', { time: translator.duration(Math.abs(by)) }),
    ],
    deadline: ({ name, filled, segments }) => [
      filled < segments
        ? `${name}: ${word('outOf', { n: filled, max: segments })}.`
        : say('deadline', { name }),
    ],

    campMade: (e) => [say('campMade', { group: group(e), rest: word(`rest.${e.rest}`) })],
    campWatch: (e) => [say('campWatch', { group: group(e) }), eventDie(e.roll)],
    campBroken: (e) => [say('campBroken', { group: group(e) })],
    rested: (e) => [
      say('rested', { group: group(e), n: e.eaten.rations }),
      ...e.heroes.map(waking),
      e.withheld && say('withheld'),
    ],
    squadRested: (e) => [say(e.fed ? 'rested' : 'unfed', { group: group(e), n: e.rations })],

    tableRolled: (e) => [sentence(`${e.table}: ${e.text}`), dice(e.rolls.map(rolled))],
    proposed: (e) => [
      say('proposed', { group: group(e), title: happening(e) }),
      dice([...e.rolls.map(rolled), e.ratingRoll && word('rating', { n: rolled(e.ratingRoll) })]),
    ],
    encounter: (e) => [say('encounter', { group: group(e), title: happening(e) })],
    offer: ({ action, line, paid, rating }) => [
      action !== 'made' && say(`offer.${action}`),
      sentence(`${line.hero}: ${describeLine(translator, line, rating)}`),
      say('paid', { paid, rating }),
    ],
    rerated: (e) => [
      `${encounterName(translator, e.title, 'fight')}: ${word('rating', { n: change(e.rating) })}.`,
    ],
    encounterClosed: (e) => [
      `${encounterName(translator, e.title, e.encounterKind)}:`,
      `${word(`outcome.${e.outcome}`).toLowerCase()}.`,
    ],
    encounterReopened: (e) => [
      say('reopened', { title: encounterName(translator, e.title, e.encounterKind) }),
    ],

    heroStatus: (e) => [`${e.hero}: ${word(`status.${e.status}`).toLowerCase()}.`],
    hp: (e) => [`${e.hero}: ${word('short.maxHp')} ${change(e.change)}.`, sentence(e.reason)],
    fatigueSet: (e) => [`${e.hero}: ${word(`fatigue.${e.level}`)}.`, sentence(e.reason)],
    spent({ hero, reserve, amount }) {
      const what = reserveName(translator, reserve).replace(/\.$/, '')
      return [say(amount > 0 ? 'spent' : 'regained', { hero, n: Math.abs(amount), what })]
    },
    overridden({ hero, target, value, reason }) {
      const what =
        typeof target === 'number' ? word('casts', { n: target }) : word(`source.${target}`)
      const key = value === null ? 'overrideLifted' : 'overridden'
      return [say(key, { hero, what, n: value ?? 0 }), sentence(reason)]
    },
    check: ({ hero, purpose, subject, result }) => [
      `${hero}: ${say(`check.${purpose}`)}${subject && ` ${quoted(subject)}`},`,
      `${describeCheck(translator, result)}.`,
    ],

    xpAwarded: (e) => [
      say('xpAwarded', { heroes: translator.list(e.heroes), n: e.each }),
      sentence(e.reason),
    ],
    xpAdjusted: ({ hero, earned, spent, reason }) => [
      say('xpAdjusted', {
        hero,
        earned: translator.signed(earned),
        spent: translator.signed(spent),
      }),
      sentence(reason),
    ],
    purchased({ hero, purchase, level, price, heroLevel, override, ...e }) {
      const name = purchase === 'attribute' ? word(`source.${e.name as Attribute}`) : e.name
      return [
        say('purchased', { hero, name, change: change(level), price }),
        heroLevel.after !== heroLevel.before && say('newLevel', { n: heroLevel.after }),
        sentence(override),
      ]
    },

    workBegun: ({ hero, subject, minutes }) => [
      say('workBegun', { hero, subject: quoted(subject), time: translator.duration(minutes) }),
    ],
    workDropped: ({ hero, subject }) => [say('workDropped', { hero, subject: quoted(subject) })],
    learned: ({ hero, name, level }) => [
      say('learned', { hero, name: quoted(name), level: word('level', { n: level }) }),
    ],
    crafted: ({ hero, item, level, points }) => [
      level === null
        ? say('notCrafted', { hero, item: quoted(item) })
        : say('crafted', { hero, item: quoted(item), level, n: points }),
    ],
    enchanted: ({ hero, item, spell, level }) => [
      say('enchanted', { hero, item: quoted(item), spell: quoted(spell), level }),
    ],
    repaired: ({ hero, item }) => [say('repaired', { hero, item: quoted(item) })],
    hunted: ({ hero, portions }) => [say('hunted', { hero, n: portions })],
    worked: ({ hero, text }) => [sentence(`${hero}: ${text}`)],

    itemGiven: ({ item, quantity, from, to }) => [
      `${quoted(item)}${quantity > 1 ? ` × ${quantity}` : ''}:`,
      `${from ?? word('baggage')} → ${to ?? word('baggage')}.`,
    ],
    itemUsed: (e) => [say('itemUsed', { hero: e.hero ?? word('party'), item: quoted(e.item) })],
    itemHarmed: (e) => [
      say('itemHarmed', { item: quoted(e.item), condition: word(`condition.${e.condition}`) }),
      sentence(e.reason),
    ],
    loot: ({ items }) => [say('loot', { items: translator.list(items) })],
  }
}
