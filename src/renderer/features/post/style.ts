import type { Language } from '@api/fields'
import type { Dialect } from '@api/post'
import { language } from '../../i18n'
import { useRemembered } from '../campaign/remembered'

/** The forum's markup and language, which need not be the window's. */
export const usePostStyle = () =>
  useRemembered<{ dialect: Dialect; language: Language }>('post-style', {
    dialect: 'bbcode',
    language: language.value,
  })
