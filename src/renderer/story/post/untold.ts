import { inject, provide, type InjectionKey, type Ref } from 'vue'
import type { Untold } from '@api/story/desk'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import { storeTypedText } from '@renderer/ui/editing'
import { t } from './texts'

type Answer = Readonly<Ref<Untold | undefined>>
const UNTOLD: InjectionKey<Answer> = Symbol('untold')

/** One answer serves the list beside the page and every block on it. */
export const provideUntold = (untold: Answer): void => provide(UNTOLD, untold)
export const useUntold = () => inject(UNTOLD) as Answer

export async function withhold(id: string): Promise<void> {
  storeTypedText()
  const done = await act('post.withhold', { id })
  if (!done) return
  useNotices().tell(t('withheld'), {
    label: common('undo'),
    run: () => act('post.bringBack', done.value),
  })
}
