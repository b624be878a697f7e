import type { EventRoll, Entry } from '@api/base/entries'
import type { travelApi, TravelError, TravelEntries } from '@api/play/travel'
import { groupName, spotName, terrainName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'
import { weatherEffects, weatherName } from './almanac'

export const travelSteps: Steps<typeof travelApi> = {
  'travel.order': ['Order', 'Приказ'],
  'travel.halt': ['Halt', 'Остановка'],
  'travel.march': ['March', 'Марш'],
}

export const travelErrors: Phrasebook<TravelError> = {
  typedTime: [
    'Journeys on this map take a typed time. Give the hours.',
    'На этой карте время пути задаёт мастер. Укажите часы.',
  ],
  otherMap: [
    'That goal is on another map. Send the group through a linked place first.',
    'Эта цель на другой карте. Сначала проведите группу через связанное место.',
  ],
  noBase: [
    'The group has no base to return to. Give it one on its sheet.',
    'У группы нет базы, куда возвращаться. Задайте её в листе отряда.',
  ],
  followsItself: [
    'A group cannot follow itself or its own follower.',
    'Группа не может следовать за собой или за тем, кто следует за ней.',
  ],
  unreachable: [
    'There is no way to hex {hex}. Paint passable ground or a road, or place the group there.',
    'В гекс {hex} нет пути. Нарисуйте проходимую местность или дорогу либо переставьте группу туда.',
  ],
  tooFar: [
    'This journey takes more than {days} days. Choose a nearer goal, or check the hours a hex.',
    'Такой путь дольше {days} дней. Выберите цель поближе или проверьте часы на гекс.',
  ],
  alreadyThere: ['The group is already in that hex.', 'Группа уже в этом гексе.'],
  noRoute: ['Choose a destination first.', 'Сначала выберите цель.'],
  cannotWalk: [
    '{name} carries over twice their capacity and cannot walk. Ride, or lighten the load.',
    '{name} несёт больше двух ГР и не может идти. Поезжайте верхом или снимите груз.',
  ],
}

const PHRASES = {
  'ordered.hold': ['{group}: holding.', '{group}: остановка.'],
  'ordered.march': ['{group}: setting out for {to}.', '{group}: в путь, цель — {to}.'],
  'ordered.scout': ['{group}: sent to scout {to}.', '{group}: в разведку, цель — {to}.'],
  'ordered.salvage': ['{group}: sent to salvage at {to}.', '{group}: за трофеями, цель — {to}.'],
  'ordered.patrol': ['{group}: on patrol as far as {to}.', '{group}: в патруль до гекса {to}.'],
  'ordered.follow': ['{group}: following {to}.', '{group}: следом за группой «{to}».'],
  'ordered.supply': [
    '{group}: taking supplies to {to}.',
    '{group}: подвоз припасов, получатель — {to}.',
  ],
  'ordered.return': ['{group}: returning to {to}.', '{group}: назад на базу, {to}.'],
  'ordered.passage': ['{group}: setting out for {to}.', '{group}: в путь, цель — {to}.'],
  entered: ['{group}: hex {at}.', '{group}: гекс {at}.'],
  quiet: ['Event die {face} (needs {from}): quiet.', 'Кость встречи {face} (нужно {from}): тихо.'],
  eventful: [
    'Event die {face} (needs {from}): an event.',
    'Кость встречи {face} (нужно {from}): встреча.',
  ],
  arrived: ['{group}: arrival at {at}.', '{group}: прибытие, {at}.'],
  blocked: ['{group}: no way into {at}.', '{group}: нет пути в гекс {at}.'],
  stuck: [
    '{group}: {name} is too loaded to walk, and the march to {at} stops.',
    '{group}: {name} не может идти с таким грузом, марш в гекс {at} прерван.',
  ],
  lostTrail: ['{group}: the trail is lost.', '{group}: след потерян.'],
  scouted: ['{group}: scouting around {at}.', '{group}: разведка вокруг гекса {at}.'],
  sighted: ['In sight: {things}.', 'Замечено: {things}.'],
  nothingSighted: ['Nothing of note.', 'Ничего примечательного.'],
  salvaged: ['{group}: salvage at {at} is done.', '{group}: трофеи собраны, {at}.'],
  met: ['{group}: meeting {other} at {at}.', '{group}: в гексе {at} замечена группа «{other}».'],
} as const satisfies Phrasebook

export function travelTellers(translator: Translator): Tellers<keyof TravelEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const group = (entry: Pick<Entry<'placed'>, 'group'>) => groupName(translator, entry.group)
  const eventDie = ({ face, eventFrom }: EventRoll) =>
    say(face >= eventFrom ? 'eventful' : 'quiet', { face, from: `${eventFrom}+` })
  return {
    ordered(e) {
      const to = e.target ? groupName(translator, e.target) : e.to ? spotName(e.to) : ''
      return [say(`ordered.${e.order?.task.kind ?? 'hold'}`, { group: group(e), to })]
    },
    entered(e) {
      const terrain = e.terrain && terrainName(translator, e.terrain).toLowerCase()
      const at = [e.at.label, terrain, e.at.place].filter(Boolean).join(', ')
      const weather =
        e.weather !== undefined &&
        `${weatherName(translator, e.weather)}: ${weatherEffects(translator, e.weather)}.`
      return [say('entered', { group: group(e), at }), weather, e.roll && eventDie(e.roll)]
    },
    arrived: (e) => [say('arrived', { group: group(e), at: spotName(e.at) })],
    blocked: ({ stuck: name = '', ...e }) => [
      say(name ? 'stuck' : 'blocked', { group: group(e), at: spotName(e.at), name }),
    ],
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
    tired: (e) => [`${groupName(translator, e.who)}: ${word(`fatigue.${e.level}`)}.`],
  }
}
