import type { rollsApi, RollsError, RollsEntries } from '@api/gekokujo/rolls'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeCheck } from './describe'

export const rollsSteps: Steps<typeof rollsApi> = {
  'check.roll': ['Check', 'Проверка'],
}

export const rollsErrors: Phrasebook<RollsError> = {
  cannotTakeHalf: [
    'Taking half needs a skill of level 1 or more.',
    'Чтобы взять половину, нужен навык хотя бы 1 уровня.',
  ],
}

const PHRASES = {
  'check.free': ['check', 'проверка'],
  'check.forage': ['foraging', 'поиск еды'],
  'check.hunt': ['hunting', 'охота'],
  'check.craft': ['crafting', 'ремесло'],
  'check.enchant': ['enchanting', 'зачарование'],
} as const satisfies Phrasebook

export function rollsTellers(translator: Translator): Tellers<keyof RollsEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  return {
    check: ({ hero, purpose, subject, result }) => [
      `${hero}: ${say(`check.${purpose}`)}${subject && ` ${quoted(subject)}`},`,
      `${describeCheck(translator, result)}.`,
    ],
  }
}
