import { useRouter } from 'vue-router'
import { keyOf } from '@formats/forum/thread/headers'
import { isThread } from '@formats/forum/thread/read'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { t } from './texts'

const COUNTS = ['answered', 'changed', 'repeated', 'ofGm', 'leftOut'] as const

export function usePasting() {
  const [campaign, notices, router] = [useCampaign(), useNotices(), useRouter()]

  /** Takes a text into the inbox, goes there, and says what came of it. */
  async function paste(text: string): Promise<void> {
    const pasted = (await act('inbox.paste', { text }))?.value
    if (!pasted) return
    await router.push(linkTo('post'))
    const counts = COUNTS.flatMap((count) =>
      pasted[count] > 0 ? t(count, { n: pasted[count] }) : [],
    )
    notices.tell(
      [t(pasted.added > 0 ? 'added' : 'nothingNew', { n: pasted.added }), ...counts].join(' '),
    )
  }

  /** Takes what is on the clipboard only if it is plainly a thread. */
  function pasteIfThread(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? ''
    const heroes = new Set(campaign.roster.map(({ name }) => keyOf(name)))
    if (!isThread(text, { heroes, nicknames: new Set() })) return
    event.preventDefault()
    event.stopPropagation()
    void paste(text)
  }
  return { paste, pasteIfThread }
}
