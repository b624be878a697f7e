import { computed } from 'vue'
import type { Language } from '@api/base/fields'
import { dialectOf, type Venue } from '@api/story/desk'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { language } from '@renderer/i18n'

/** Where posts go, and their language, which need not be the window's. */
export const usePostStyle = () =>
  useRemembered<{ dialect: Venue; language: Language }>('post-style', {
    dialect: 'bbcode',
    language: language.value,
  })

/** The same for a short piece, which is never split. */
export function usePieceStyle() {
  const style = usePostStyle()
  return computed(() => ({ ...style.value, dialect: dialectOf(style.value.dialect) }))
}
