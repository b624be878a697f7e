import type { CallOptions } from '@api/base/contract'
import type { NameOf, ParsedInput, Value } from '@api/base/endpoints'
import type { Entry } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { StepView } from '@api/story/history'
import type { Store } from '@main/engine/store'
import type { Step } from '@main/store/history'
import { retcon } from './retcon'
import { labelOfRoll } from './roll-labels'

type HistoryCalls = {
  [N in NameOf<'history'>]: {
    writes: boolean
    run: (store: Store, input: ParsedInput<N>, options: CallOptions) => Value<N>
  }
}

function historyAt({ history }: Store, expectedHead?: number) {
  return expectedHead === undefined || expectedHead === history.head ? history : refuse('headMoved')
}

const ENTRIES_SHOWN = 3

function viewStep(store: Store, step: Step): StepView {
  const { origin, parent, assumed, ids, rules, ...shown } = step
  const written = store.history
    .imagesOf(step.id)
    .filter(({ table, before }) => table === 'chronicle' && !before)
  const reasons = store.history.records.fieldsOf('reasons', step.id)
  return {
    ...shown,
    labels: step.dice.map((roll) => labelOfRoll(store, { ...step, reasons }, roll)),
    dice: step.dice.map((roll) => ({ ...roll, key: roll.key.replace(`${origin}/`, '') })),
    entries: written
      .slice(0, ENTRIES_SHOWN)
      .map(({ after }) => JSON.parse(String(after?.entry)) as Entry),
  }
}

export const historyCalls: HistoryCalls = {
  'history.state': { writes: false, run: ({ history }) => history.state() },
  'history.steps': {
    writes: false,
    run: (store, { limit }) =>
      [...store.history.line().take(limit)].reverse().map((step) => viewStep(store, step)),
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
