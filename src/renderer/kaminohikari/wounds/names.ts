import { translator, word } from '@renderer/i18n'
import type { Consequence } from '@rules/kaminohikari/consequences'
import { IMPAIRMENTS, type Wound } from '@rules/kaminohikari/wounds'
import { listed } from '@wording/kaminohikari/describe'
import { consequenceName } from '@wording/kaminohikari/wounds'
import { t } from './texts'

export const woundName = ({ severity, part, note }: Wound): string =>
  listed([word(`band.${severity}`), part && word(`body.${part}`), note])

/** What it does in figures, where no condition says so. */
export function figuresOf(consequence: Consequence): string | undefined {
  const impairment = IMPAIRMENTS.find((each) => each === consequence)
  return impairment && t(`does.${impairment}`)
}

export const nameOf = (consequence: Consequence): string => consequenceName(translator, consequence)
