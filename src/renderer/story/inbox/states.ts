import type { PlayerPost, PostState } from '@api/story/inbox'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'

/** Posts stand outside history, so the way back is offered here. */
export async function changeState({ id, state: was }: PlayerPost, state: PostState, told: string) {
  if (!(await act('inbox.edit', { id, changes: { state } }))) return
  useNotices().tell(told, {
    label: common('undo'),
    run: () => act('inbox.edit', { id, changes: { state: was } }),
  })
}
