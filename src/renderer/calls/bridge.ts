import type { CallOptions, Result } from '@api/base/contract'
import type { Input, Name, Value } from '@api/base/endpoints'

/** After these the page is loaded anew, or shows another time. */
const LEAVING = new Set<Name>([
  'shell.browse',
  'shell.close',
  'shell.create',
  'shell.goOn',
  'shell.importCampaign',
  'shell.leavePast',
  'shell.openDemo',
  'shell.openRecent',
  'shell.restore',
  'shell.showPlayers',
  'shell.visitPast',
])

let mayLeave: (by: Name) => Promise<boolean> = () => Promise.resolve(true)

/** Has every call that leaves the campaign wait for this answer. */
export function askBeforeLeaving(question: typeof mayLeave): void {
  mayLeave = question
}

/** Calls the main process. The request goes as plain data, since a Vue proxy cannot cross. */
export async function call<N extends Name>(
  name: N,
  input: Input<N>,
  options: CallOptions = {},
): Promise<Result<Value<N>>> {
  const request = JSON.parse(JSON.stringify({ name, input, ...options })) as { name: string }
  if (LEAVING.has(name) && !(await mayLeave(name)))
    return { ok: false, error: { code: 'textUnsaved', params: {} } }
  const answer = await window.stavka.call(request, true)
  return (typeof answer === 'string' ? JSON.parse(answer) : answer) as Result<Value<N>>
}
