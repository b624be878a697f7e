import type { Change, Entry } from '@api/base/entries'
import type { encounterApi, EncounterError, EncounterEntries } from '@api/play/encounter'
import type { Roll } from '@rules/dice/roll'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeChange } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { encounterName } from '@wording/world/event'
import { describeCells } from '../world/table'

export const encounterSteps: Steps<typeof encounterApi> = {
  'encounter.create': ['New encounter', 'Новая встреча'],
  'encounter.recall': ['Kept encounter', 'Сохранённая встреча'],
  'encounter.edit': ['Encounter change', 'Правка встречи'],
  'encounter.accept': ['Accepted event', 'Принятие встречи'],
  'encounter.reroll': ['Rerolled event', 'Переброс встречи'],
  'encounter.replace': ['Replaced event', 'Замена встречи'],
  'encounter.close': ['Encounter’s end', 'Исход встречи'],
  'encounter.reopen': ['Reopened encounter', 'Возобновление встречи'],
  'encounter.salvage': ['Salvage', 'Сбор трофеев'],
}

export const encounterErrors: Phrasebook<EncounterError> = {
  notProposed: [
    'The event is already accepted. Edit it or cancel it instead.',
    'Встреча уже принята. Измените или отмените её.',
  ],
  encounterClosed: [
    'The encounter is closed. Reopen it first.',
    'Встреча закрыта. Сначала откройте её снова.',
  ],
  encounterOpen: ['The encounter is still open.', 'Встреча ещё открыта.'],
  hasOffers: [
    'The fight has offers in its ledger. Remove them first, or cancel the fight.',
    'В бою уже есть вклады. Сначала удалите их или отмените бой.',
  ],
  needsRating: ['Give the fight a battle rating first.', 'Сначала задайте БР боя.'],
  noSalvage: [
    'There is nothing left to salvage here: a battlefield pays once.',
    'Здесь больше нечего собирать: трофеи с поля боя вносят один раз.',
  ],
}

const PHRASES = {
  proposed: ['{group}: an event comes up. {title}.', '{group}: выпала встреча. {title}.'],
  encounter: ['{group}: an encounter. {title}.', '{group}: встреча. {title}.'],
  reopened: ['{title}: open again.', '{title}: снова в игре.'],
  loot: ['Loot: {items}.', 'Добыча: {items}.'],
} as const satisfies Phrasebook

export function encounterTellers(translator: Translator): Tellers<keyof EncounterEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const group = (entry: Pick<Entry<'placed'>, 'group'>) => groupName(translator, entry.group)
  const change = (values: Change<number | null>) => describeChange(translator, values)
  const rolled = ({ notation, total }: Roll) =>
    `${translator.dice(notation)} = ${translator.number(total)}`
  const dice = (rolls: (string | null)[]) =>
    rolls.some(Boolean) && `(${rolls.filter(Boolean).join('; ')})`
  const happening = ({ title, encounterKind, rating }: Omit<Entry<'encounter'>, 'kind'>) =>
    encounterName(translator, title, encounterKind).replace(/\.$/, '') +
    (rating === null ? '' : `, ${word('rating', { n: rating })}`)
  return {
    proposed: (e) => [
      say('proposed', { group: group(e), title: happening(e) }),
      ...describeCells(e.cells),
      dice([...e.rolls.map(rolled), e.ratingRoll && word('rating', { n: rolled(e.ratingRoll) })]),
    ],
    encounter: (e) => [say('encounter', { group: group(e), title: happening(e) })],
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
    loot: ({ items }) => [say('loot', { items: translator.list(items) })],
  }
}
