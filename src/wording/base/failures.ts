import type { Failure } from '@api/base/errors'
import type { Translator } from './translator'

export const describeFailure = (translator: Translator, { code, params }: Failure): string =>
  translator.say(translator.vocabulary.errors[code], params)
