import type { CallOptions, Result } from '@api/contract'
import type { Input, Name, Value } from '@api/index'

/** Calls the main process. The request goes as plain data, since a Vue proxy cannot cross. */
export function call<N extends Name>(
  name: N,
  input: Input<N>,
  options: CallOptions = {},
): Promise<Result<Value<N>>> {
  const request = JSON.parse(JSON.stringify({ name, input, ...options })) as { name: string }
  return window.stavka.call(request) as Promise<Result<Value<N>>>
}
