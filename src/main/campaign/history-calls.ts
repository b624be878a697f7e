import type { CallOptions } from '@api/contract'
import { refuse } from '@api/errors'
import type { NameOf, ParsedInput, Value } from '@api/index'
import { retcon } from './retcon'
import type { Store } from './store'

type HistoryCalls = {
  [N in NameOf<'history'>]: {
    writes: boolean
    run: (store: Store, input: ParsedInput<N>, options: CallOptions) => Value<N>
  }
}

function historyAt({ history }: Store, expectedHead?: number) {
  return expectedHead === undefined || expectedHead === history.head ? history : refuse('headMoved')
}

export const historyCalls: HistoryCalls = {
  'history.state': { writes: false, run: ({ history }) => history.state() },
  'history.steps': {
    writes: false,
    run: ({ history }, { limit }) =>
      [...history.line().take(limit)].reverse().map(({ origin, parent, assumed, ...step }) => step),
  },
  'history.undo': {
    writes: true,
    run: (store, input) => historyAt(store, input.expectedHead).undo(),
  },
  'history.redo': {
    writes: true,
    run: (store, input) => historyAt(store, input.expectedHead).redo(),
  },
  'history.retcon': { writes: true, run: retcon },
}
