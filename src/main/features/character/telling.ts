import { writeCharacterSheet } from '@formats/sheet/character'
import { type Blocks } from '@formats/document/tree'
import { DERIVED, type Part } from '@rules/kaminohikari/character'
import { ELEMENTS } from '@rules/kaminohikari/elements'
import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { countOf, SEVERITIES } from '@rules/kaminohikari/wounds'
import { conditionName, describeModifiers } from '@wording/kaminohikari/entries'
import { POST_PHRASES } from '@wording/post'
import type { Voice } from '@wording/voice'
import type { View } from '../../campaign/context'
import { packCharacter } from './packing'
import { personOf } from './people'

export function characterStatus(view: View, voice: Voice, id: string): string {
  const { state } = personOf(view, id)
  const parts = [
    state.dying && voice.word('band.dying'),
    ...SEVERITIES.map(
      (each) =>
        countOf(state, each) > 0 && `${voice.word(`band.${each}`)} × ${countOf(state, each)}`,
    ),
    state.bleeds.length > 0 && voice.word('bleeding'),
    daysAwake(state) > 0 && voice.word('fatigue.fatigued'),
    ...state.conditions.map((each) => conditionName(voice, each).toLowerCase()),
  ]
  return parts.filter(Boolean).join(', ') || voice.say(POST_PHRASES.unhurt)
}

function figureOf(voice: Voice, part: Part): string {
  if (part.kind === 'weapon')
    return `${voice.word(`source.${part.element}`)} × ${voice.dice(`d${part.die}`)}`
  if (part.kind === 'armour') return voice.signed(part.dice)
  if ('level' in part) return voice.word('level', { n: part.level })
  if ('count' in part) return `× ${part.count}`
  return 'modifiers' in part
    ? describeModifiers(voice, part.modifiers)
    : voice.duration(part.minutes)
}

export function characterFacts(
  view: View,
  voice: Voice,
  id: string,
): Record<string, string | number> {
  const { state, stats, build } = personOf(view, id)
  return {
    [voice.say(POST_PHRASES.conditions)]: characterStatus(view, voice, id),
    [voice.say(POST_PHRASES.awake)]: voice.duration(state.awake),
    ...Object.fromEntries(
      [...ELEMENTS, ...DERIVED].map((stat) => [voice.word(`source.${stat}`), stats[stat].value]),
    ),
    ...Object.fromEntries(build.parts.map((part) => [part.name, figureOf(voice, part)])),
  }
}

export function characterSheet(view: View, voice: Voice, id: string): Blocks {
  const { threshold, speed, defence } = personOf(view, id).stats
  const derived = { threshold: threshold.value, speed: speed.value, defence: defence.value }
  return writeCharacterSheet(voice, packCharacter(view, id), derived)
}
