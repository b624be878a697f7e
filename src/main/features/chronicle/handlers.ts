import type { chronicleApi } from '@api/chronicle'
import type { Handlers } from '../../campaign/context'
import { chronicle } from '../../store/schema'
import { lineOf, record } from './record'

export const chronicleHandlers: Handlers<typeof chronicleApi> = {
  'chronicle.write': (context, { text, secret }) =>
    record(context, { kind: 'note', text }, { secret }),

  'chronicle.list': ({ rows }, { offset, limit, ...where }) => ({
    total: rows.count(chronicle, where),
    offset,
    lines: rows.list(chronicle, where, { offset, limit, newestFirst: true }).map(lineOf),
  }),
}
