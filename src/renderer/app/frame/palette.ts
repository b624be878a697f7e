import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Glyph } from '@api/base/glyphs'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useShell } from '@renderer/base/shell/store'
import { act } from '@renderer/calls/act'
import { useDicePrompt } from '@renderer/calls/dice-prompt'
import { translator } from '@renderer/i18n'
import { usePassingTime } from '@renderer/play/clock/passing'
import { t as clockText } from '@renderer/play/clock/texts'
import { useGame } from '@renderer/play/game'
import { t as backupText } from '@renderer/story/backup/texts'
import { t as bookText } from '@renderer/story/book/texts'
import { useBriefing } from '@renderer/story/briefing/store'
import { t as briefingText } from '@renderer/story/briefing/texts'
import { t as playerText } from '@renderer/story/player/texts'
import { t as transferText } from '@renderer/story/transfer/texts'
import { helpPage } from '@renderer/ui/help'
import { SCREEN_NAMES } from '@wording/base/screens'
import { encounterName } from '@wording/world/event'
import { t as helpText } from '../help/texts'
import { travel } from './actions'
import { campaignScreens } from './screens'
import { t } from './texts'

export interface PaletteItem {
  glyph: Glyph
  label: string
  excerpt?: string
  run(): unknown
}

/** Everything that Ctrl+K can go to or do. */
export function usePaletteItems() {
  const [campaign, shell, dice, router] = [useCampaign(), useShell(), useDicePrompt(), useRouter()]
  const [game, pass] = [useGame(), usePassingTime()]
  const item = (glyph: Glyph, label: string, run: () => unknown): PaletteItem => ({
    glyph,
    label,
    run,
  })
  const place = (glyph: Glyph, label: string, ...to: Parameters<typeof linkTo>) =>
    item(glyph, label, () => router.push(linkTo(...to)))

  return computed(() => [
    ...campaignScreens().map(({ name, glyph }) =>
      place(glyph, translator.say(SCREEN_NAMES[name]), name),
    ),
    ...campaign.openEncounters.map(({ id, title, kind }) =>
      place('skull', encounterName(translator, title, kind), 'encounters', id),
    ),
    item('hourglass', clockText('wait'), () => pass('clock.wait', {})),
    item('horse', t('march'), () => pass('travel.march', {})),
    item('campfire', t('rest'), () => pass('camp.rest', {})),
    place('heroes', t('newHero'), 'heroes', 'new'),
    ...(game.paletteLinks?.() ?? []).map(({ glyph, label, to }) =>
      item(glyph, label, () => router.push(to)),
    ),
    item('scroll', briefingText('title'), () => (useBriefing().isShown = true)),
    place('book', bookText('book'), 'chronicle', 'book'),
    place('hourglass', t('retcon'), 'chronicle', 'history'),
    item('heroes', playerText('playerView'), () =>
      shell.leaveBy('shell.showPlayers', { on: true }),
    ),
    item('hourglass', t('undo'), () => travel('undo')),
    item('hourglass', t('redo'), () => travel('redo')),
    item('scroll', transferText('import'), () => (shell.dialog = 'import')),
    item('scroll', transferText('export'), () => (shell.dialog = 'export')),
    item('book', backupText('backups'), () => (shell.dialog = 'backups')),
    item('book', helpText('reference'), () => (helpPage.value = 'sheet')),
    item('book', helpText('keys'), () => (helpPage.value = 'keys')),
    item('die', t('typeDice'), () => (dice.typing = !dice.typing)),
    item('book', 'Русский', () => act('shell.prefer', { changes: { language: 'ru' } })),
    item('book', 'English', () => act('shell.prefer', { changes: { language: 'en' } })),
    item('flag', t('closeCampaign'), () => shell.leaveBy('shell.close', {})),
  ])
}
