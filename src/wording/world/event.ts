import type { EncounterKind } from '@api/world/event'
import type { Translator } from '@wording/base/translator'

export const encounterName = (translator: Translator, title: string, kind: EncounterKind): string =>
  title || translator.word(`encounter.${kind}`)
