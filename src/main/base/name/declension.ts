import type { Case, Gender } from '@api/base/name'

interface Lemma {
  text: string
  gender: string
  animate: boolean
}

/** The part of `russian-nouns-js` that is used here; it has no types of its own. */
interface Nouns {
  Case: Record<Uppercase<Case>, string>
  Gender: Record<Uppercase<Gender>, string>
  Engine: new () => {
    decline(lemma: Lemma, inCase: string, plural?: string): string[]
    pluralize(lemma: Lemma): string[]
  }
}

let loaded: { nouns: Nouns; engine: InstanceType<Nouns['Engine']> } | undefined

function load() {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would build its dictionaries at every start
  const nouns = require('russian-nouns-js') as Nouns
  return { nouns, engine: new nouns.Engine() }
}

export function declined(text: string, gender: Gender, animate: boolean) {
  const { nouns, engine } = (loaded ??= load())
  const { GENITIVE, DATIVE, ACCUSATIVE } = nouns.Case
  const { MASCULINE, FEMININE } = nouns.Gender
  const lemma = { text, animate, gender: gender === 'masculine' ? MASCULINE : FEMININE }
  const form = (inCase: string, plural?: string) => engine.decline(lemma, inCase, plural)[0] ?? ''
  return {
    genitive: form(GENITIVE),
    dative: form(DATIVE),
    accusative: form(ACCUSATIVE),
    plural: form(GENITIVE, engine.pluralize(lemma)[0]),
  }
}
