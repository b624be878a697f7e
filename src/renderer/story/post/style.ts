import type { Language } from '@api/base/fields'
import type { Dialect } from '@api/story/post'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { language } from '@renderer/i18n'

/** The forum's markup and language, which need not be the window's. */
export const usePostStyle = () =>
  useRemembered<{ dialect: Dialect; language: Language }>('post-style', {
    dialect: 'bbcode',
    language: language.value,
  })
