import type { Phrasebook } from '@wording/base/phrase'
import { bare, deed, type Speakers, type Voice } from '@wording/base/voice'

const PHRASES = {
  entered: ['ahead of you: {name}', 'перед вами — {name}'],
  again: ['{name} again', 'снова {name}'],
  way: ['you find a hidden way', 'вы находите тайный ход'],
  trap: ['a trap: {name}', 'ловушка: {name}'],
  avoided: ['you get past a trap: {name}', 'вы обходите ловушку: {name}'],
  caught: [
    '{who} {n, plural, one {is} other {are}} caught in it',
    'в неё {n, plural, one {попадает} other {попадают}} {who}',
  ],
  left: ['you fall back, out into the open', 'вы отступаете наружу'],
  cleared: [
    'nothing bars your way any more, and you come out',
    'больше вам ничто не преграждает путь, и вы выходите наружу',
  ],
} as const satisfies Phrasebook

export function roomSpeakers({ translator }: Voice): Speakers {
  const say = translator.using(PHRASES)
  return {
    roomEntered: ({ name, text, again }) => [
      say(again ? 'again' : 'entered', { name: bare(name) }),
      text !== '' && { words: text, isOwn: true },
    ],
    wayFound: () => say('way'),
    trapMet: ({ name, heroes }) => [
      say(heroes.length > 0 ? 'trap' : 'avoided', { name: bare(name) }),
      ...heroes.map((hero) => deed(hero, PHRASES.caught)),
    ],
    siteLeft: ({ cleared }) => say(cleared ? 'cleared' : 'left'),
  }
}
