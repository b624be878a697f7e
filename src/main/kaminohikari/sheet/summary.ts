import type { Blocks } from '@formats/document/tree'
import { writeCharacterSheet } from '@formats/kaminohikari/sheet'
import type { View } from '@main/engine/context'
import type { Part } from '@rules/kaminohikari/character'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { DERIVED } from '@rules/kaminohikari/stats'
import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { countOf, SEVERITIES } from '@rules/kaminohikari/wounds'
import type { Translator } from '@wording/base/translator'
import { conditionName, describeModifiers } from '@wording/kaminohikari/describe'
import { SUMMARY_PHRASES } from '@wording/kaminohikari/summaries'
import { packCharacter } from './packing'
import { personOf } from './people'

export function characterStatus(view: View, translator: Translator, id: string): string {
  const { state } = personOf(view, id)
  const parts = [
    state.dying && translator.word('band.dying'),
    ...SEVERITIES.map(
      (each) =>
        countOf(state, each) > 0 && `${translator.word(`band.${each}`)} × ${countOf(state, each)}`,
    ),
    state.bleeds.length > 0 && translator.word('bleeding'),
    daysAwake(state) > 0 && translator.word('fatigue.fatigued'),
    ...state.conditions.map((each) => conditionName(translator, each).toLowerCase()),
  ]
  return parts.filter(Boolean).join(', ') || translator.say(SUMMARY_PHRASES.unhurt)
}

function figureOf(translator: Translator, part: Part): string {
  if (part.kind === 'weapon')
    return `${translator.word(`source.${part.element}`)} × ${translator.dice(`d${part.die}`)}`
  if (part.kind === 'armour') return translator.signed(part.dice)
  if ('level' in part) return translator.word('level', { n: part.level })
  if ('count' in part) return `× ${part.count}`
  return 'modifiers' in part
    ? describeModifiers(translator, part.modifiers)
    : translator.duration(part.minutes)
}

export function characterFacts(
  view: View,
  translator: Translator,
  id: string,
): Record<string, string | number> {
  const { state, stats, build } = personOf(view, id)
  return {
    [translator.say(SUMMARY_PHRASES.conditions)]: characterStatus(view, translator, id),
    [translator.say(SUMMARY_PHRASES.awake)]: translator.duration(state.awake),
    ...Object.fromEntries(
      [...ELEMENTS, ...DERIVED].map((stat) => [
        translator.word(`source.${stat}`),
        stats[stat].value,
      ]),
    ),
    ...Object.fromEntries(build.parts.map((part) => [part.name, figureOf(translator, part)])),
  }
}

export function characterSheet(view: View, translator: Translator, id: string): Blocks {
  const { threshold, speed, defence } = personOf(view, id).stats
  const derived = { threshold: threshold.value, speed: speed.value, defence: defence.value }
  return writeCharacterSheet(translator, packCharacter(view, id), derived)
}
