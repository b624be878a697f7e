import type { fightApi, FightError, FightEntries } from '@api/play/fight'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const fightSteps: Steps<typeof fightApi> = {
  'fight.start': ['New fight', 'Новый бой'],
  'fight.edit': ['Board change', 'Правка поля боя'],
  'area.create': ['New area', 'Новая область'],
  'area.edit': ['Area change', 'Правка области'],
  'area.paint': ['Brush stroke', 'Мазок кисти'],
  'area.remove': ['Area deletion', 'Удаление области'],
  'combatant.add': ['Joining a fight', 'Вступление в бой'],
  'combatant.edit': ['Token change', 'Правка фишки'],
  'combatant.setFate': ['Fate', 'Участь'],
  'combatant.remove': ['Token removal', 'Удаление фишки'],
}

export const fightErrors: Phrasebook<FightError> = {
  alreadyTactical: [
    'This encounter already has its fight.',
    'У этой встречи уже есть тактический бой.',
  ],
  alreadyFighting: ['{name} is already in this fight.', '{name} уже в этом бою.'],
  boardFull: [
    'The board has no free hex. Make it larger.',
    'На поле нет свободного гекса. Увеличьте его.',
  ],
  nobodyStands: [
    'Nobody can act. Add someone, or end the fight.',
    'Ходить некому. Добавьте участников или закончите бой.',
  ],
  outOfFight: ['{name} is in no state to act.', '{name} не в состоянии действовать.'],
  outOfReach: [
    '{name} cannot get there in this turn. To put the token there anyway, use Place.',
    '{name}: за этот ход туда не дойти. Чтобы просто переставить фишку, возьмите инструмент «Поставить».',
  ],
  noTarget: ['Choose a target.', 'Выберите цель.'],
}

const PHRASES = {
  fightBegan: ['To arms: {title}.', 'К бою: {title}.'],
  joined: ['On the field: {names}.', 'На поле боя: {names}.'],
  backInFight: ['{who}: back in the fight.', '{who}: снова в бою.'],
} as const satisfies Phrasebook

export function fightTellers(translator: Translator): Tellers<keyof FightEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  return {
    fightBegan: ({ title }) => [
      say('fightBegan', { title: title.replace(/\.$/, '') || word('encounter.fight') }),
    ],
    joined: ({ names }) => [say('joined', { names: translator.list(names) })],
    moved: ({ who, from, to }) => [`${who}: ${from} → ${to}.`],
    acted: ({ who, text }) => [sentence(`${who}: ${text}`)],
    fate: ({ who, fate }) => [
      fate ? `${who}: ${word(`fate.${fate}`).toLowerCase()}.` : say('backInFight', { who }),
    ],
  }
}
