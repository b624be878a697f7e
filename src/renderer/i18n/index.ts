import type { Language } from '@api/fields'
import { Voice } from '@wording/voice'
import { ref } from 'vue'
import type { System } from '@rules/systems'

export const language = ref<Language>('en')
export const system = ref<System | null>(null)

/** Whatever is rendered with it follows the language. */
export const voice = new Voice(
  () => language.value,
  () => system.value,
)
export const { word } = voice

/** Turns a feature's phrases into its typed `t`. */
export const texts = voice.using.bind(voice)
