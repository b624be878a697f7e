import { useEventListener } from '@vueuse/core'
import { inject } from 'vue'
import { routerKey } from 'vue-router'
import { screensOf } from '@api/app/games'
import type { MenuAction } from '@api/app/shell'
import { DIALOGS, type Dialog } from '@api/base/screens'
import { useCampaign } from '@renderer/base/campaign/store'
import { keyOf } from '@renderer/base/shell/keys'
import { linkTo } from '@renderer/base/shell/links'
import { useShell } from '@renderer/base/shell/store'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { useDicePrompt } from '@renderer/calls/dice-prompt'
import { allowRepeats, beginGesture } from '@renderer/calls/gesture'
import { useNotices } from '@renderer/calls/notices'
import { outsideWrites } from '@renderer/calls/outside'
import { refresh } from '@renderer/calls/queries'
import { useUnsaved } from '@renderer/calls/unsaved'
import { translator } from '@renderer/i18n'
import { isTyping, travelInText } from '@renderer/ui/editing'
import { helpPage, pointedTopic } from '@renderer/ui/help'
import { describeStep } from '@wording/base/steps'
import { prepareToLeave } from './leaving'
import { longWork } from './long-work'
import { campaignScreens } from './screens'
import { t } from './texts'

let travelling: Promise<unknown> = Promise.resolve()

/** Presses queue up, since each must name the head that the one before it left. */
export function travel(way: 'undo' | 'redo'): Promise<unknown> {
  allowRepeats()
  return (travelling = travelling.then(async () => {
    const done = await act(`history.${way}`, { expectedHead: useCampaign().history.head })
    if (done)
      useNotices().tell(
        t(way === 'undo' ? 'undone' : 'redone', { step: describeStep(translator, done.value) }),
      )
  }))
}

const isTravel = (action?: MenuAction) => action === 'undo' || action === 'redo'
const isDialog = (action: MenuAction): action is Dialog => DIALOGS.some((each) => each === action)

function actionOf(event: KeyboardEvent): MenuAction | undefined {
  if (event.key === 'F1') return 'reference'
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined
  if (event.code === 'Slash') return 'keys'
  const key = keyOf(event)
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo'
  const byKey: Record<string, MenuAction> = { y: 'redo', k: 'palette', o: 'browse', n: 'close' }
  return byKey[key] ?? screensOf(useShell().system)[Number(key) - 1]
}

/** Answers the native menu, the shortcuts and the main process. */
export function useShellActions(): void {
  const [shell, unsaved] = [useShell(), useUnsaved()]
  const router = inject(routerKey, undefined)

  function perform(action: MenuAction): unknown {
    if (isTravel(action) && isTyping()) return travelInText(action)
    if (shell.state?.playerView) return undefined
    if (action === 'browse' || action === 'openDemo') return shell.leaveBy(`shell.${action}`, {})
    if (!shell.file || useDicePrompt().question) return undefined
    if (action === 'close') return shell.leaveBy('shell.close', {})
    if (action === 'keys') return (helpPage.value = 'keys')
    if (action === 'reference') {
      const screen = campaignScreens().find(({ name }) => name === router?.currentRoute.value.name)
      return (helpPage.value = pointedTopic() ?? screen?.topic ?? 'sheet')
    }
    if (isDialog(action)) return (shell.dialog = shell.dialog === action ? undefined : action)
    if (isTravel(action)) return travel(action)
    return router?.push(linkTo(action))
  }

  useEventListener('keydown', (event) => {
    const action = actionOf(event)
    if (!action || (isTravel(action) && isTyping())) return
    event.preventDefault()
    if (!event.repeat || isTravel(action)) perform(action)
  })

  async function flush(): Promise<void> {
    // Either may have to wait behind long work.
    if (unsaved.typed.size > 0 || shell.state?.past) void call('shell.flushed', { stored: false })
    await call('shell.flushed', { stored: await prepareToLeave() })
  }

  window.stavka.subscribe((event) => {
    switch (event.type) {
      case 'state':
        return void shell.load()
      case 'work':
        return void (longWork.value = event.work)
      case 'changed':
        unsaved.doubt()
        return void refresh(event.tables)
      case 'writtenByOthers':
        unsaved.doubt()
        return outsideWrites.hear(event.count)
      case 'menu':
        beginGesture()
        return void perform(event.action)
      case 'openRecent':
        beginGesture()
        return void shell.leaveBy('shell.openRecent', { file: event.file })
      case 'flush':
        return void flush()
    }
  })
}
