import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import { t } from './texts'

export async function trashNote(id: string, title: string) {
  const setTrashed = (trashed: boolean) => act('note.save', { id, changes: { trashed } })
  const done = await setTrashed(true)
  if (done)
    useNotices().tell(t('trashed', { title }), {
      label: common('undo'),
      run: () => setTrashed(false),
    })
  return done
}
