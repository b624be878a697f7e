import { ref } from 'vue'
import type { Language } from '@api/base/fields'
import type { System } from '@rules/systems'
import { translatorFor } from '@wording/app'

export const language = ref<Language>('en')
export const system = ref<System | null>(null)

/** Whatever is rendered with it follows the language. */
export const translator = translatorFor(
  () => language.value,
  () => system.value,
)
export const { word } = translator

/** Turns a feature's phrases into its typed `t`. */
export const texts = translator.using.bind(translator)
