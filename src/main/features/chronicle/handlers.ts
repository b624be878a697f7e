import type { chronicleApi } from '@api/chronicle'
import type { Handlers } from '../../campaign/context'
import { chronicle } from '../../store/schema'
import { lineOf, record } from './record'

export const chronicleHandlers: Handlers<typeof chronicleApi> = {
  'chronicle.write': (context, { text, secret }) =>
    record(context, { kind: 'note', text }, { secret }),

  'chronicle.list': ({ rows }, page) => ({
    total: rows.count(chronicle),
    offset: page.offset,
    lines: rows.list(chronicle, {}, { ...page, newestFirst: true }).map(lineOf),
  }),
}
