import { common } from '@renderer/i18n/common'
import { useNotices } from './notices'

export async function copyText(text: string): Promise<void> {
  await navigator.clipboard.writeText(text)
  useNotices().tell(common('copied'))
}
