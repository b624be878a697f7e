import type { Audience, proseApi } from '@api/base/prose'
import { documentOf, saveProse } from '@main/base/prose/handlers'
import { beforeOverwriting } from '@main/base/version/keeping'
import type { Handlers, View } from '@main/engine/context'
import { underPresentNames } from '../note/handlers'

export const presentDocumentOf = (view: View, ownerId: string, audience: Audience) =>
  underPresentNames(view, documentOf(view, ownerId, audience))

export const richNoteHandlers: Handlers<Omit<typeof proseApi, 'prose.get' | 'prose.save'>> = {
  'prose.documents': (view, { ownerId }) => ({
    public: presentDocumentOf(view, ownerId, 'public'),
    secret: presentDocumentOf(view, ownerId, 'secret'),
  }),

  'prose.write'(context, { ownerId, audience, body, base }) {
    const stored = documentOf(context, ownerId, audience)
    const address = { ownerId, part: audience }
    const saved = beforeOverwriting(context, address, { stored, next: body, base })
    if (!saved?.clashed)
      saveProse(context.rows, { ownerId, audience, text: underPresentNames(context, body) })
    return saved
  },
}
