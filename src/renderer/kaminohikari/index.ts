import { defineAsyncComponent } from 'vue'
import type { OWN_SCREENS, KaminohikariEntries } from '@api/kaminohikari'
import { AREA_KINDS } from '@api/play/fight'
import { kaminohikariFormats } from '@formats/kaminohikari'
import { translator } from '@renderer/i18n'
import type { GameViews } from '@renderer/play/game'
import { effects } from './effects'
import { ENTRY_GLYPHS } from './glyphs'
import { USUAL_NEED } from './rolls/usual'
import PartyWounds from './sheet/PartyWounds.vue'
import { useCharacters } from './sheet/store'
import { t as sheetText } from './sheet/texts'
import { t } from './texts'

export const kaminohikariViews: GameViews<(typeof OWN_SCREENS)[number], keyof KaminohikariEntries> =
  {
    title: 'Kaminohikari',
    demo: { glyph: 'oni', text: () => t('demo') },
    loadRulebook: async () => (await import('@wording/kaminohikari/rulebook')).rulebook,
    useSheets: useCharacters,

    heroesScreen: () => import('./sheet/CharactersScreen.vue'),
    screens: {},
    entryGlyphs: ENTRY_GLYPHS,

    vitals: PartyWounds,
    marchWarnings: ({ unwell }) =>
      unwell.map(({ name, trouble, waits, work }) =>
        sheetText(`march.${trouble}`, {
          name,
          work: work?.name ?? '',
          time: translator.duration(work?.minutes ?? waits),
        }),
      ),
    groupCheck: defineAsyncComponent(() => import('./rolls/GroupCheck.vue')),
    usualDifficulty: USUAL_NEED,
    stores: ({ tracksRations }) => (tracksRations ? ['rations', 'treasury'] : ['treasury']),
    hasBaggage: false,
    hasWorkshop: false,
    figuresExample: (isTaught) => t(isTaught ? 'artFigures' : 'thingFigures'),

    effects,

    combat: defineAsyncComponent(() => import('./combat/CombatScreen.vue')),
    areaKinds: AREA_KINDS,

    formats: kaminohikariFormats,
    foeSummary: defineAsyncComponent(() => import('./sheet/FoeSummary.vue')),
    foeEditor: defineAsyncComponent(() => import('./sheet/FoeSheet.vue')),
  }
