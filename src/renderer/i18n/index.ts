import type { Language } from '@api/fields'
import { Voice } from '@wording/voice'
import { ref } from 'vue'

export const language = ref<Language>('en')

/** Whatever is rendered with it follows the language. */
export const voice = new Voice(() => language.value)
export const { word } = voice

/** Turns a feature's phrases into its typed `t`. */
export const texts = voice.using.bind(voice)
