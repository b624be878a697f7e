import type { Figure, rollsApi, RollsError, RollsEntries } from '@api/gekokujo/rolls'
import { DERIVED } from '@rules/gekokujo/stats'
import { termName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeCheck, sumOf } from './describe'

export const rollsSteps: Steps<typeof rollsApi> = {
  'check.roll': ['Check', 'Проверка'],
  'check.group': ['Check for several heroes', 'Общая проверка'],
}

export const rollsErrors: Phrasebook<RollsError> = {
  cannotTakeHalf: [
    'Taking half needs a skill of level 1 or more.',
    'Чтобы взять половину, нужен навык хотя бы 1 уровня.',
  ],
}

const PHRASES = {
  'check.free': ['check', 'проверка'],
  groupCheck: [
    'A joint check{subject}, against {difficulty}.',
    'Общая проверка{subject}, сложность {difficulty}.',
  ],
  'check.forage': ['foraging', 'поиск еды'],
  'check.hunt': ['hunting', 'охота'],
  'check.craft': ['crafting', 'ремесло'],
  'check.enchant': ['enchanting', 'зачарование'],
} as const satisfies Phrasebook

const TRAINING: string[] = ['skill', 'untrained', ...DERIVED]

/** What a sum was rolled on: its skills, its derived value, or no training. */
export const trainingName = (translator: Translator, { terms }: Figure): string =>
  terms
    .flatMap((term) => (TRAINING.includes(term.source) ? termName(translator, term) : []))
    .join(' + ')

export const isUntrained = ({ terms }: Figure): boolean =>
  terms.some(({ source }) => source === 'untrained')

/** Within a sentence, only a skill or a value keeps its capital. */
export function trainingInLine(translator: Translator, total: Figure): string {
  const name = trainingName(translator, total)
  return isUntrained(total) ? name.toLowerCase() : name
}

export function rollsTellers(translator: Translator): Tellers<keyof RollsEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  return {
    check: ({ hero, purpose, subject, result }) => [
      `${hero}: ${say(`check.${purpose}`)}${subject && ` ${quoted(subject)}`},`,
      `${describeCheck(translator, result)}.`,
    ],
    groupCheck: ({ subject, difficulty, results }) => [
      say('groupCheck', { subject: subject && ` ${quoted(subject)}`, difficulty }),
      ...results.map(
        ({ hero, result: { total, degree } }) =>
          `${hero}, ${trainingInLine(translator, total)}: ${sumOf(translator, total)} — ${word(`degree.${degree}`)}.`,
      ),
    ],
  }
}
