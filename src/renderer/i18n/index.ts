import type { Language } from '@api/base/fields'
import { Translator } from '@wording/base/translator'
import { ref } from 'vue'
import type { System } from '@rules/systems'

export const language = ref<Language>('en')
export const system = ref<System | null>(null)

/** Whatever is rendered with it follows the language. */
export const translator = new Translator(
  () => language.value,
  () => system.value,
)
export const { word } = translator

/** Turns a feature's phrases into its typed `t`. */
export const texts = translator.using.bind(translator)
