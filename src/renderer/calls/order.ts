import type { CallOptions, Result } from '@api/base/contract'
import type { Input, Name } from '@api/base/endpoints'

export interface Order<N extends Name = Name> {
  name: N
  input: Input<N>
  options?: CallOptions
  /** An edit's own way to make the call. */
  send?: (options: CallOptions, givesWay: Order['givesWay']) => Promise<Result>
  /** Is asked if another program may have changed the edit's fields, and can hold it back. */
  givesWay?: ((mayClash: boolean) => boolean) | undefined
}
