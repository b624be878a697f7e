import type { Database } from 'better-sqlite3'
import type { CallOptions, EndpointKind, Result } from '@api/base/contract'
import type { Name, Input, NameOf, Value } from '@api/base/endpoints'
import { refuse, Refusal } from '@api/base/errors'
import { validate } from '@api/base/validate'
import { viewOf, type SaveContext } from '@main/engine/context'
import { REAL_WORLD, type Environment } from '@main/engine/environment'
import { perform } from '@main/engine/perform'
import { endpointNamed, handlerOf } from '@main/engine/registry'
import { storeOf, type Store } from '@main/engine/store'
import { explainingFailure, openFile } from '@main/store/file'
import { historyCalls } from '@main/story/history/handlers'
import { registry } from './registry'
import { readRequest } from './request'

type CampaignName = Exclude<Name, NameOf<'shell'>>

/** Stands among the tables read and changed for the head and its log. */
const HISTORY = 'history'

class RolledBack extends Error {
  constructor(readonly value: unknown) {
    super()
  }
}

/** An open campaign. The window, the command line and the tests all go through `call`. */
export class Campaign {
  readonly store: Store
  /** Runs once a call holds the write lock, and may refuse it. */
  beforeWrite: ((options: CallOptions) => void) | undefined

  constructor(db: Database, environment: Environment = REAL_WORLD) {
    this.store = storeOf(db, registry, environment)
  }

  static open(file: string, environment?: Environment): Campaign {
    const db = openFile(file)
    try {
      return explainingFailure(file, () => {
        const campaign = new Campaign(db, environment)
        const { search } = campaign.store
        if (search.isBehind) campaign.atomically(() => search.catchUp())
        return campaign
      })
    } catch (error) {
      db.close()
      throw error
    }
  }

  get file(): string {
    return this.store.db.name
  }

  /** Grows whenever another program commits to the file. */
  get dataVersion(): number {
    return this.store.db.pragma('data_version', { simple: true }) as number
  }

  /** Is refused if the file has been overwritten, replaced or taken away. */
  look(): void {
    explainingFailure(this.file, () => this.store.transactions.looking(() => undefined))
  }

  /** Answers any request. A refusal is a result; only a fault of ours is thrown. */
  call(request: unknown): Result {
    const { rows, history } = this.store
    for (const set of [rows.read, rows.written, history.written]) set.clear()
    try {
      const { name, input, ...options } = readRequest(request)
      const value = explainingFailure(this.file, () => this.dispatch(name, input, options))
      const changed = options.preview ? [] : [...new Set([...rows.written, ...history.written])]
      return { ok: true, value: value ?? null, changed, read: [...rows.read] }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { ok: false, error: { code: error.code, params: error.params } }
    }
  }

  /** `call` for code of our own: typed, and a refusal is thrown. */
  run<N extends CampaignName>(name: N, input: Input<N>, options?: CallOptions): Value<N> {
    const result = this.call({ name, input, ...options })
    return result.ok ? (result.value as Value<N>) : refuse(result.error.code, result.error.params)
  }

  /** Makes several calls one transaction. */
  atomically<Value>(work: () => Value): Value {
    return explainingFailure(this.file, () => this.store.transactions.writing(work))
  }

  close(): void {
    this.store.db.close()
  }

  private dispatch(name: string, rawInput: unknown, options: CallOptions): unknown {
    const endpoint = endpointNamed(registry, name)
    const input = validate(endpoint.input, rawInput)
    const { transactions, rows, history } = this.store

    if (endpoint.kind === 'command')
      return this.write(options, () => this.step(name, input, options))
    if (endpoint.kind === 'history') {
      const { writes, run } = historyCalls[name as NameOf<'history'>]
      const work = () => run(this.store, input as never, options)
      ;(writes ? history.written : rows.read).add(HISTORY)
      return writes ? this.write(options, work) : transactions.reading(work)
    }
    const work = () =>
      handlerOf(registry, this.store.system, name)(this.contextFor(endpoint.kind), input)
    return endpoint.kind === 'save' ? this.write(options, work) : transactions.reading(work)
  }

  private contextFor(kind: EndpointKind): SaveContext {
    const { rows, finder, search, pictures, environment } = this.store
    const stamp =
      kind === 'save'
        ? { realTime: environment.realTime(), origin: environment.newOrigin() }
        : { realTime: 0, origin: '' }
    return {
      ...viewOf(this.store),
      rows,
      finder,
      search,
      ...stamp,
      addPicture: (base64) => pictures.add(base64),
    }
  }

  private step(name: string, input: unknown, { dice, askForDice, preview }: CallOptions): unknown {
    const { history, environment } = this.store
    const command = {
      name,
      input,
      origin: environment.newOrigin(name),
      realTime: environment.realTime(),
    }
    const recall = environment.recallsDice ? history.findRoll.bind(history) : undefined
    const sources = { typed: dice, recall, askForDice, throwDie: environment.throwDie }
    const { value, trace } = perform(this.store, command, sources)
    if (!preview && trace.images.length > 0) {
      const parent = history.head
      history.append(command, trace)
      history.logMove(parent, { name, subject: trace.subject })
      history.written.add(HISTORY)
    }
    return value
  }

  private write(options: CallOptions, work: () => unknown): unknown {
    try {
      return this.store.transactions.writing(() => {
        this.beforeWrite?.(options)
        const value = work()
        const touched = this.store.images.takeTouched()
        if (options.preview) throw new RolledBack(value)
        this.store.search.update(touched)
        return value
      })
    } catch (error) {
      if (error instanceof RolledBack) return error.value
      throw error
    }
  }
}

export function withCampaign<Value>(file: string, work: (campaign: Campaign) => Value): Value {
  const campaign = Campaign.open(file)
  try {
    return work(campaign)
  } finally {
    campaign.close()
  }
}
