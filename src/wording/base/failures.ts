import type { Failure } from '@api/base/errors'
import type { Translator } from './translator'
import type { Word } from './words'

/** Any refusal may carry `whose`, a hero's name, and `choice`, the word for a field. */
export function describeFailure(translator: Translator, { code, params }: Failure): string {
  const { whose, choice, name } = params
  const text = translator.say(translator.vocabulary.errors[code], params)
  const about = [whose !== name && whose, choice && translator.word(choice as Word)].filter(Boolean)
  return about.length > 0 ? `${about.join(' · ')}. ${text}` : text
}
