import { useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { useNotices } from '@renderer/calls/notices'
import { useRetcon } from './store'
import { t } from './texts'

/** As a campaign opens, says that a retcon was left unfinished. */
export function useRetconReminder(): void {
  const router = useRouter()
  if (useRetcon().amendment.edits.length === 0) return
  useNotices().tell(t('waiting'), {
    label: t('resume'),
    run: () => router.push(linkTo('chronicle', 'history')),
  })
}
