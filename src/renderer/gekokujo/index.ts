import { defineAsyncComponent } from 'vue'
import type { OWN_SCREENS, GekokujoEntries } from '@api/gekokujo'
import { PLAIN_AREAS } from '@api/play/fight'
import { STORES } from '@api/play/group'
import { gekokujoFormats } from '@formats/gekokujo'
import { linkTo } from '@renderer/base/shell/links'
import type { GameViews } from '@renderer/play/game'
import { useBattleProgress } from './auto-battle/battle'
import { useRestPage } from './camp/rest-page'
import { effects } from './effects'
import { ENTRY_GLYPHS } from './glyphs'
import { importDetails } from './import-details'
import { USUAL_DIFFICULTY } from './rolls/blank'
import { marchWarnings } from './sheet/march-warnings'
import PartyVitals from './sheet/PartyVitals.vue'
import { useHeroes } from './sheet/store'
import { t } from './texts'

const awardPage = linkTo('heroes', 'award')

export const gekokujoViews: GameViews<(typeof OWN_SCREENS)[number], keyof GekokujoEntries> = {
  title: 'Gekokujo',
  demo: { glyph: 'map', text: () => t('demo') },
  loadRulebook: async () => (await import('@wording/gekokujo/rulebook')).rulebook,
  useSheets: useHeroes,

  heroesScreen: () => import('./sheet/HeroesScreen.vue'),
  screens: {
    camp: { glyph: 'campfire', topic: 'rest', component: () => import('./camp/CampScreen.vue') },
    workshop: {
      glyph: 'anvil',
      topic: 'crafting',
      component: () => import('./workshop/WorkshopScreen.vue'),
    },
  },
  entryGlyphs: ENTRY_GLYPHS,
  paletteLinks: () => [{ glyph: 'laurels', label: t('award'), to: awardPage }],

  vitals: PartyVitals,
  groupCheck: defineAsyncComponent(() => import('./rolls/GroupCheck.vue')),
  usualDifficulty: USUAL_DIFFICULTY,
  stores: () => STORES,
  hasBaggage: true,
  hasWorkshop: true,
  figuresExample: (isTaught) => t(isTaught ? 'abilityFigures' : 'itemFigures'),
  marchWarnings,
  useRestPage,

  effects,

  combat: defineAsyncComponent(() => import('./combat/CombatScreen.vue')),
  areaKinds: PLAIN_AREAS,
  ratedFights: {
    topic: 'autoBattle',
    panel: defineAsyncComponent(() => import('./auto-battle/BattlePanel.vue')),
    ratingPreview: defineAsyncComponent(() => import('./auto-battle/RatingPreview.vue')),
    useProgress: useBattleProgress,
  },
  awardPage,

  formats: gekokujoFormats,
  foeSummary: defineAsyncComponent(() => import('./combat/BlockSummary.vue')),
  foeEditor: defineAsyncComponent(() => import('./combat/BlockEditor.vue')),
  importDetails,
}
