import type { AtlasError } from '@api/play/atlas'
import type { factionApi, FactionEntries, FactionError } from '@api/play/faction'
import type { personApi } from '@api/play/person'
import type { Offer, questApi, QuestEntries, QuestError } from '@api/play/quest'
import type { rumourApi, RumourEntries, RumourError } from '@api/play/rumour'
import { DAY } from '@rules/calendar/time'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { bare, clauses } from '@wording/base/voice'

export const atlasSteps: Steps<
  typeof personApi & typeof factionApi & typeof questApi & typeof rumourApi
> = {
  'person.create': ['New person', 'Новый персонаж'],
  'person.edit': ['Change to a person', 'Правка персонажа'],
  'person.remove': ['Deletion of a person', 'Удаление персонажа'],
  'faction.create': ['New faction', 'Новая фракция'],
  'faction.edit': ['Faction change', 'Правка фракции'],
  'faction.remove': ['Faction deletion', 'Удаление фракции'],
  'plan.add': ['New step of a plan', 'Новый шаг замысла'],
  'plan.edit': ['Change to a plan', 'Правка замысла'],
  'plan.carryOut': ['Step of a plan', 'Шаг замысла'],
  'plan.skip': ['Foiled step of a plan', 'Сорванный шаг замысла'],
  'plan.remove': ['Deletion of a plan’s step', 'Удаление шага замысла'],
  'quest.create': ['New quest', 'Новое задание'],
  'quest.edit': ['Quest change', 'Правка задания'],
  'quest.setState': ['Turn of a quest', 'Ход задания'],
  'quest.pay': ['Reward for a quest', 'Награда за задание'],
  'quest.remove': ['Quest deletion', 'Удаление задания'],
  'rumour.create': ['New rumour', 'Новый слух'],
  'rumour.edit': ['Rumour change', 'Правка слуха'],
  'rumour.hear': ['Rumour heard', 'Услышанный слух'],
  'rumour.remove': ['Rumour deletion', 'Удаление слуха'],
}

export const atlasErrors: Phrasebook<AtlasError | FactionError | QuestError | RumourError> = {
  keptInNote: [
    '“{name}” is kept as a note. Rename, share, end or delete it there.',
    '«{name}» хранится как заметка. Название, доступ, ход и удаление меняются в ней.',
  ],
  stepSettled: ['That step is already settled.', 'Этот шаг уже решён.'],
  deedLost: [
    'The step names a force, place, zone or rumour that is not there.',
    'В шаге назван отряд, место, зона или слух, которых нет.',
  ],
  partyInFaction: [
    'A party of heroes cannot be a faction’s force.',
    'Партия героев не может быть отрядом фракции.',
  ],
  forceElsewhere: [
    'The force is not on the same map as “{place}”. Move it there, or change the step.',
    'Отряд не на той карте, где «{place}». Переставьте его или измените шаг.',
  ],
  questPaid: [
    'The reward for “{name}” has already been paid.',
    'Награда за «{name}» уже выплачена.',
  ],
  rumourHeard: ['The players have already heard that rumour.', 'Этот слух игроки уже слышали.'],
}

const PHRASES = {
  rumour: ['Word goes round: “{text}”.', 'Ходит слух: «{text}».'],
  marked: ['New on the map: {place}, hex {label}.', 'Новое на карте: {place}, гекс {label}.'],
  rumoured: ['The quest “{name}” is put aside.', 'Задание «{name}» отложено.'],
  open: ['The quest “{name}” is taken.', 'Задание «{name}» взято.'],
  done: ['The quest “{name}” is done.', 'Задание «{name}» выполнено.'],
  failed: ['The quest “{name}” has failed.', 'Задание «{name}» провалено.'],
  giver: ['From: {name}.', 'Поручает: {name}.'],
  promised: ['Promised: {all}.', 'Обещано: {all}.'],
  coins: [
    '{most, plural, one {# coin} other {# coins}}',
    '{most, plural, one {# монета} many {# монет} other {# монеты}}',
  ],
  someCoins: [
    '{least, number} to {most, plural, one {# coin} other {# coins}}',
    'от {least, number} до {most, plural, one {# монеты} other {# монет}}',
  ],
  term: ['Time allowed: {time}.', 'Срок: {time}.'],
  foiled: ['Foiled: {words}', 'Сорвано: {words}'],
  markedElsewhere: ['There is word of a place: {place}.', 'Стало известно о месте: {place}.'],
  days: [
    '{n, plural, one {# day} other {# days}}',
    '{n, plural, one {# день} many {# дней} other {# дня}}',
  ],
} as const satisfies Phrasebook

/** A term is counted in days, where a march is counted in hours. */
export function termInWords(translator: Translator, minutes: number): string {
  const [n, rest] = [Math.floor(minutes / DAY), minutes % DAY]
  return clauses(
    [n > 0 && translator.say(PHRASES.days, { n }), rest > 0 && translator.duration(rest)],
    ' ',
  )
}

export function atlasTellers(
  translator: Translator,
): Tellers<keyof (FactionEntries & QuestEntries & RumourEntries)> {
  const say = translator.using(PHRASES)
  function promised({ coins: [least, most], items }: Offer) {
    const coins = most > 0 ? [say(least === most ? 'coins' : 'someCoins', { least, most })] : []
    const all = [...coins, ...items]
    return all.length > 0 && say('promised', { all: translator.list(all) })
  }
  return {
    rumour: ({ text, marked }) => [
      say('rumour', { text: bare(text) }),
      marked &&
        say(marked.label ? 'marked' : 'markedElsewhere', {
          place: marked.place ?? '',
          label: marked.label,
        }),
    ],
    quest: ({ name, state, goal, term, offer }) => [
      say(state, { name }),
      goal && sentence(goal),
      offer?.giver ? say('giver', { name: offer.giver }) : null,
      offer ? promised(offer) : null,
      term !== null && say('term', { time: termInWords(translator, term) }),
    ],
    planStep({ faction, text, foiled }) {
      const words = sentence([faction, text].filter(Boolean).join(' — '))
      return [foiled ? say('foiled', { words }) : words]
    },
  }
}
