import { ref } from 'vue'
import type { Language } from '@api/base/fields'
import { Translator, type Vocabulary } from '@wording/base/translator'

export const language = ref<Language>('en')

let vocabulary: () => Vocabulary

/** `app` calls this before anything is said: only it knows every room's words, and the game's. */
export function setVocabulary(now: () => Vocabulary): void {
  vocabulary = now
}

/** Whatever is rendered with it follows the language. */
export const translator = new Translator(
  () => language.value,
  () => vocabulary(),
)
export const { word } = translator

/** Turns a feature's phrases into its typed `t`. */
export const texts = translator.using.bind(translator)
