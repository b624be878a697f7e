import type { diceApi, DiceError, DiceEntries } from '@api/base/dice'
import type { Phrasebook } from './phrase'
import type { Steps } from './steps'
import { describeRoll } from './telling'
import type { Tellers, Translator } from './translator'

export const diceSteps: Steps<typeof diceApi> = {
  'dice.roll': ['Roll', 'Бросок'],
}

export const diceErrors: Phrasebook<DiceError> = {
  needsRoll: ['Type the dice for {expression}.', 'Введите кости для {expression}.'],
  badFace: ['A d{sides} cannot show {face}.', 'На к{sides} не может выпасть {face}.'],
  unusedDice: [
    'Dice were typed for “{key}”, but no roll used them all.',
    'Введено больше костей, чем нужно для броска «{key}».',
  ],
  oddsTooLarge: [
    'This roll has too many outcomes to work out exactly.',
    'У этого броска слишком много исходов для точного расчёта.',
  ],
  'dice.empty': ['Type a roll, such as 1d20+5.', 'Введите бросок, например 1к20+5.'],
  'dice.tooLong': [
    'A roll may have at most 200 characters.',
    'В броске может быть не больше 200 знаков.',
  ],
  'dice.expectedValue': ['A number or a die should stand here.', 'Здесь нужно число или кость.'],
  'dice.expectedSides': ['The die needs its number of sides here.', 'Здесь нужно число граней.'],
  'dice.expectedOperator': [
    'Only +, − or × can follow here.',
    'Здесь может стоять только +, − или ×.',
  ],
  'dice.unclosedBracket': ['This bracket is never closed.', 'Эта скобка не закрыта.'],
  'dice.noDice': ['Roll at least one die.', 'Бросьте хотя бы одну кость.'],
  'dice.tooManyDice': [
    'A roll may have at most 1,000 dice.',
    'В броске может быть не больше 1000 костей.',
  ],
  'dice.noSides': ['A die has at least one side.', 'У кости есть хотя бы одна грань.'],
  'dice.tooManySides': [
    'A die may have at most 1,000,000 sides.',
    'У кости может быть не больше 1 000 000 граней.',
  ],
  'dice.endlessExplosion': [
    'A one-sided die would explode for ever.',
    'Кость с одной гранью взрывалась бы бесконечно.',
  ],
  'dice.badKeep': [
    'Keep at least one die, and no more than are rolled.',
    'Оставьте хотя бы одну кость и не больше, чем брошено.',
  ],
  'dice.expectedFace': [
    'Say which face is a success, as in 6d10>=8.',
    'Укажите, какая грань даёт успех, например 6к10>=8.',
  ],
  'dice.keepAndCount': [
    'A roll either keeps some dice or counts successes, not both.',
    'В броске можно либо оставить часть костей, либо считать успехи.',
  ],
  'dice.tooLarge': [
    'The result could pass a trillion, which is the limit.',
    'Результат может превысить триллион, а это предел.',
  ],
}

export function diceTellers(translator: Translator): Tellers<keyof DiceEntries> {
  return {
    roll: ({ label, roll }) => [label && `${label}:`, describeRoll(translator, roll)],
  }
}
