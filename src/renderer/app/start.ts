import type { App } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { COPY_AS_POST } from '@renderer/base/prose/sharing'
import { useShell } from '@renderer/base/shell/store'
import { setVocabulary } from '@renderer/i18n'
import { GAME } from '@renderer/play/game'
import CopyArticle from '@renderer/story/handbook/CopyArticle.vue'
import { START_READER } from '@renderer/story/transfer/reader'
import { vocabularyOf } from '@wording/app'
import { createScreenRouter } from './frame/router'
import { currentGame } from './games'

const startReader = () =>
  new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' })

/** Hands the rooms what only `app` knows, and waits for all that the first screen needs. */
export async function start(app: App): Promise<void> {
  const shell = useShell()
  setVocabulary(() => vocabularyOf(shell.system))
  await shell.load()
  if (shell.file && !shell.state?.playerView) {
    const game = currentGame()
    app.provide(GAME, game).provide(START_READER, startReader).provide(COPY_AS_POST, CopyArticle)
    await Promise.all([useCampaign().loaded, game.useSheets().loaded])
    const router = createScreenRouter()
    app.use(router)
    await router.isReady()
  }
  app.mount('#app')
}
