import type { Phrasebook } from '@wording/base/phrase'

export const GAZETTEER_PHRASES = {
  forGm: [
    '{name}: the GM’s gazetteer, with its secrets',
    '{name}: путеводитель мастера, с тайнами',
  ],
  forPlayers: ['{name}: the players’ gazetteer', '{name}: путеводитель для игроков'],
  hidden: ['hidden', 'скрыто'],
  heldBy: ['held by {name}', 'владеет: {name}'],
  fightsAs: ['fights as {name}', 'сражается как: {name}'],
  trap: ['trap: {name}', 'ловушка: {name}'],
  quest: ['Quest: {name}', 'Задание: {name}'],
  giver: ['from {name}', 'поручает: {name}'],
  leadsTo: ['leads to {name}', 'куда ведёт: {name}'],
  reward: ['reward: {all}', 'награда: {all}'],
  xp: ['{n} XP', 'опыт {n}'],
  coins: ['{sum} in coin', 'монеты {sum}'],
  true: ['a true rumour', 'правдивый слух'],
  false: ['a false rumour', 'ложный слух'],
  pointsAt: ['about {name}', 'о чём: {name}'],
  toldIn: ['told in {name}', 'где рассказывают: {name}'],
  heard: ['heard', 'услышан'],
  notAfoot: ['not started yet', 'ещё не пущен'],
  done: ['done', 'сделано'],
  skipped: ['foiled', 'сорвано'],
} as const satisfies Phrasebook
