import { LIMITS } from '@api/base/fields'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { optionsOf, orNone, type Option } from '@renderer/ui/options'
import { NO_FIGURES } from '@rules/effect'
import {
  partsOf,
  WEIGHTS,
  type Build,
  type Character,
  type Part,
} from '@rules/kaminohikari/character'
import { BASES, ELEMENTS, STYLE_NATURES } from '@rules/kaminohikari/elements'
import { untilDrained } from '@rules/kaminohikari/ofuda'
import { attuningTime } from '@rules/kaminohikari/undertaking'
import { describeFigures } from '@wording/play/effect'
import { t } from './texts'

/** A style may serve as a skill. */
export const skillOptions = (build: Build): Option<string | null>[] =>
  orNone(
    [...partsOf(build, 'skill'), ...partsOf(build, 'style')].map(({ id, name, level }) => ({
      value: id,
      label: `${name} ${level}`,
    })),
  )

const weaponSkills = (build: Build, name: string | undefined): Option<string | null>[] =>
  name
    ? skillOptions(build).with(0, { value: null, label: t('namesake', { name }) })
    : skillOptions(build)

export const basisOptions = () => optionsOf(BASES, (basis) => word(`source.${basis}`))

export type PartField = { name: string; label: string } & (
  | { is: 'number'; value: number; min: number; max: number }
  | { is: 'choice'; value: string | null; options: Option<string | null>[] }
  | { is: 'flag'; value: boolean }
)

/** The plain fields of each kind of part, as its editor shows them. */
export function fieldsOf(part: Part, { build, namesakes }: CharacterView): PartField[] {
  const read = (name: string): unknown => Reflect.get(part, name)
  const number = (
    name: string,
    label: string,
    min = 0,
    max: number = MAX_SCORE,
    value = Number(read(name)),
  ): PartField => ({
    is: 'number',
    name,
    label,
    min,
    max,
    value,
  })
  const choice = (name: string, label: string, options: Option<string | null>[]): PartField => ({
    is: 'choice',
    name,
    label,
    options,
    value: read(name) as string | null,
  })
  const flag = (
    name:
      | 'broad'
      | 'counterattack'
      | 'blinds'
      | 'magic'
      | 'cuts'
      | 'inHand'
      | 'broken'
      | 'worn'
      | 'lasting'
      | 'attuned',
  ): PartField => ({ is: 'flag', name, label: t(name), value: Boolean(read(name)) })

  switch (part.kind) {
    case 'skill':
      return [number('level', common('level')), flag('broad')]
    case 'perk':
      return [flag('counterattack'), flag('blinds')]
    case 'style':
      return [
        number('level', common('level')),
        choice(
          'nature',
          t('nature'),
          optionsOf(STYLE_NATURES, (each) => word(`nature.${each}`)),
        ),
        flag('magic'),
      ]
    case 'weapon':
      return [
        choice(
          'weight',
          t('weight'),
          optionsOf(WEIGHTS, (each) => word(`weight.${each}`)),
        ),
        choice('basis', t('basis'), basisOptions()),
        choice('skillId', word('source.skill'), weaponSkills(build, namesakes[part.id])),
        number('die', t('die'), 1, 100),
        choice(
          'element',
          t('damageElement'),
          optionsOf(ELEMENTS, (each) => word(`source.${each}`)),
        ),
        // How far a bow shoots is the GM's call.
        ...(part.weight === 'bow' ? [] : [number('reach', t('reach'), 1, 999)]),
        flag('cuts'),
        flag('inHand'),
        ...(part.broken ? [flag('broken')] : []),
      ]
    case 'armour':
      return [number('dice', t('armourDice')), flag('worn')]
    case 'ofuda':
      return [
        number('count', t(part.lasting ? 'energy' : 'count'), 0, LIMITS.amount),
        flag('lasting'),
      ]
    case 'ritual':
      return [number('minutes', t('minutes'), 1, LIMITS.minutes)]
    case 'artifact':
      return [
        number('minutes', t('attuning'), 1, LIMITS.minutes, attuningTime(part)),
        flag('attuned'),
      ]
    case 'counter':
      return [number('count', t('count'), 0, LIMITS.amount)]
  }
}

function factsOf(part: Part): (string | number | false)[] {
  switch (part.kind) {
    case 'skill':
      return [part.broad && t('broadShort'), part.level]
    case 'perk':
      return [
        part.counterattack && t('counterattack').toLowerCase(),
        part.blinds === true && t('blinds').toLowerCase(),
      ]
    case 'style':
      return [part.magic && t('magicShort'), word(`nature.${part.nature}`), part.level]
    case 'weapon':
      return [
        part.broken ? t('broken').toLowerCase() : !part.inHand && t('dropped'),
        word(`weight.${part.weight}`).toLowerCase(),
        `${word(`source.${part.element}`)} × ${translator.dice(`d${part.die}`)}`,
      ]
    case 'armour':
      return [part.worn && t('worn').toLowerCase(), translator.signed(part.dice)]
    case 'ofuda':
      return [
        `${part.lasting ? t('energy').toLowerCase() : '×'} ${part.count}`,
        untilDrained(part) < Infinity && translator.duration(untilDrained(part)),
      ]
    case 'ritual':
      return [translator.duration(part.minutes)]
    case 'artifact':
      return [part.attuned && t('attuned').toLowerCase()]
    case 'counter':
      return [part.count]
  }
}

export const summaryOf = (part: Part): string =>
  factsOf(part)
    .filter((fact) => fact !== false)
    .join(' · ')

export const detailsOf = (part: Part, { laid = [] }: Character): string =>
  [
    'modifiers' in part && describeFigures(translator, { ...NO_FIGURES, ...part }),
    ...laid.flatMap(({ partId, name }) =>
      partId === part.id ? word('quoted', { text: name }) : [],
    ),
    part.description,
  ]
    .filter(Boolean)
    .join('; ')
