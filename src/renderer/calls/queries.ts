import { nextTick, onScopeDispose, shallowRef, toValue, watch, type MaybeRefOrGetter } from 'vue'
import type { Input, NameOf, Value } from '@api/base/endpoints'
import type { Failure } from '@api/base/errors'
import { call } from './bridge'

type QueryName = NameOf<'query'> | 'history.state' | 'history.steps'

export interface Answer {
  name: QueryName
  input: Input<QueryName>
  value: unknown
}

interface LiveQuery {
  answer?: Answer | undefined
  /** `undefined` until it has an answer; then any change may matter. */
  read?: string[] | undefined
  load(): Promise<void>
}

const live = new Set<LiveQuery>()

export const answersShown = (): Answer[] => [...live].flatMap(({ answer }) => answer ?? [])

/** Asks again every query that read one of the tables; `null` means all of them. */
export async function refresh(tables: string[] | null): Promise<void> {
  const isStale = ({ read }: LiveQuery) => !tables || !read || read.some((t) => tables.includes(t))
  if (tables?.length !== 0) await Promise.all([...live].filter(isStale).map((each) => each.load()))
}

/** A query's answer, kept fresh for as long as its owner lives. With no input it is not asked. */
export function useQuery<N extends QueryName>(
  name: N,
  input: MaybeRefOrGetter<Input<N> | undefined>,
) {
  const data = shallowRef<Value<N>>()
  const error = shallowRef<Failure>()
  let latest = 0
  let loading: Promise<void>

  async function ask(): Promise<void> {
    const [turn, asked] = [++latest, toValue(input)]
    query.read = undefined
    const result = asked && (await call(name, asked))
    // Whoever waits for an answer that was overtaken is waiting for a fresh one.
    if (turn !== latest) return loading
    data.value = result?.ok ? result.value : undefined
    error.value = result?.ok === false ? result.error : undefined
    query.read = result?.ok ? result.read : undefined
    query.answer = asked && { name, input: asked, value: data.value }
  }

  const query: LiveQuery = { load: () => (loading = ask()) }
  live.add(query)
  onScopeDispose(() => live.delete(query))
  const loaded = query.load()
  watch(
    () => JSON.stringify(toValue(input)),
    () => query.load(),
  )

  /** Waits until `data` is the answer to the input as it is now. */
  async function caughtUp(): Promise<void> {
    await nextTick()
    const awaited = loading
    await awaited
    if (awaited !== loading) await caughtUp()
  }
  return { data, error, loaded, caughtUp }
}
