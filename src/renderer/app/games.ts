import { defineAsyncComponent, type Component } from 'vue'
import { AREA_KINDS, PLAIN_AREAS, type AreaKind } from '@api/play/fight'
import { useCampaign } from '@renderer/base/campaign/store'
import PartyVitals from '@renderer/gekokujo/sheet/PartyVitals.vue'
import PartyWounds from '@renderer/kaminohikari/sheet/PartyWounds.vue'
import type { System } from '@rules/systems'

/** What the shared screens ask of a game. */
interface GameViews {
  loadHeroes(): Promise<{ default: Component }>
  /** The heroes of a group, beside the map. */
  vitals: Component
  fight: Component
  foeSummary: Component
  foeEditor: Component
  areaKinds: readonly AreaKind[]
}

const VIEWS: Record<System, GameViews> = {
  gekokujo: {
    loadHeroes: () => import('@renderer/gekokujo/sheet/HeroesScreen.vue'),
    vitals: PartyVitals,
    fight: defineAsyncComponent(() => import('@renderer/gekokujo/combat/TacticsTable.vue')),
    foeSummary: defineAsyncComponent(() => import('@renderer/gekokujo/combat/BlockSummary.vue')),
    foeEditor: defineAsyncComponent(() => import('@renderer/gekokujo/combat/BlockEditor.vue')),
    areaKinds: PLAIN_AREAS,
  },
  kaminohikari: {
    loadHeroes: () => import('@renderer/kaminohikari/sheet/CharactersScreen.vue'),
    vitals: PartyWounds,
    fight: defineAsyncComponent(() => import('@renderer/kaminohikari/combat/ClashTable.vue')),
    foeSummary: defineAsyncComponent(() => import('@renderer/kaminohikari/sheet/FoeSummary.vue')),
    foeEditor: defineAsyncComponent(() => import('@renderer/kaminohikari/sheet/FoeSheet.vue')),
    areaKinds: AREA_KINDS,
  },
}

export const useGameViews = (): GameViews => VIEWS[useCampaign().system]
