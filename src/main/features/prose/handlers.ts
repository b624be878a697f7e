import type { Audience, proseApi } from '@api/prose'
import type { Handlers } from '../../campaign/context'
import { prose } from '../../store/schema'

const idOf = (ownerId: string, audience: Audience) => `${ownerId}/${audience}`

// Notes outlive their owner, so that undoing a deletion finds them again.
export const proseHandlers: Handlers<typeof proseApi> = {
  'prose.get': ({ rows }, { ownerId }) => ({
    public: rows.find(prose, idOf(ownerId, 'public'))?.text ?? '',
    secret: rows.find(prose, idOf(ownerId, 'secret'))?.text ?? '',
  }),

  'prose.save'({ rows }, note) {
    const id = idOf(note.ownerId, note.audience)
    if (rows.find(prose, id)) rows.update(prose, id, { text: note.text })
    else rows.insert(prose, { id, ...note })
  },
}
