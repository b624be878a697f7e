import type { Phrasebook } from '@wording/base/phrase'
import { because, clauses, formOf, type Said, type Voice } from '@wording/base/voice'

const PHRASES = {
  attacks: ['{who} attacks', '{who} атакует'],
  counters: ['{who} strikes back at', '{who} контратакует'],
  again: ['{who} attacks again', '{who} атакует снова'],
  deals: ['{attack} and deals {harm}', '{attack} и наносит {harm}'],
  hits: ['{attack} and hits', '{attack} и попадает'],
  misses: ['{attack}, but misses', '{attack}, но промахивается'],
  takes: ['{attack}, and {target} takes {harm}', '{attack}, и {target} получает {harm}'],
  isHit: ['{attack}, and {target} is hit', '{attack}, и {target} пропускает удар'],
  evades: ['{attack}, but {target} evades', '{attack}, но {target} уходит от удара'],
} as const satisfies Phrasebook

interface Blow {
  who: string
  target: string
  means: string
  isCounter?: boolean
  isHit: boolean
  /** In the accusative; empty where the blow does none. */
  harm: string
}

/** A target whose accusative is not known becomes the subject of a clause of its own. */
export function blowOf(voice: Voice, blow: Blow): Said & { words: string } {
  const { translator, names } = voice
  const { who, means, isCounter, isHit, harm } = blow
  const [say, target] = [translator.using(PHRASES), names.short(blow.target)]
  const object = formOf(voice, blow.target, 'accusative')
  const verb = say(isCounter ? 'counters' : 'attacks', { who: names.short(who) })
  const attack = because(clauses([verb, object], ' '), means)
  const words = object
    ? say(!isHit ? 'misses' : harm ? 'deals' : 'hits', { attack, harm })
    : say(!isHit ? 'evades' : harm ? 'takes' : 'isHit', { attack, harm, target })
  return { words, opening: { words: attack, again: say('again', { who: names.short(who) }) } }
}
