import { screensOf } from '@api/app/games'
import type { Screen, SharedScreen } from '@api/base/screens'
import { useCampaign } from '@renderer/base/campaign/store'
import type { GameViews, ScreenView } from '@renderer/play/game'
import { currentGame } from '../games'
import MapScreen from '../map/MapScreen.vue'

const sharedViews = (game: GameViews): Record<SharedScreen, ScreenView> => ({
  map: { glyph: 'map', topic: 'travel', component: MapScreen },
  heroes: { glyph: 'heroes', component: game.heroesScreen },
  squads: {
    glyph: 'standard',
    topic: 'travel',
    component: () => import('@renderer/play/group/SquadsScreen.vue'),
  },
  encounters: {
    glyph: 'skull',
    topic: game.ratedFights?.topic,
    component: () => import('@renderer/play/encounter/EncountersScreen.vue'),
  },
  fights: {
    glyph: 'swords',
    topic: 'turns',
    component: () => import('@renderer/play/fight/FightsScreen.vue'),
  },
  prep: { glyph: 'scroll', component: () => import('../prep/PrepScreen.vue') },
  chronicle: {
    glyph: 'quill',
    component: () => import('@renderer/story/chronicle/ChronicleScreen.vue'),
  },
  post: { glyph: 'flag', component: () => import('@renderer/story/post/PostScreen.vue') },
  notes: { glyph: 'book', component: () => import('@renderer/story/note/NotesScreen.vue') },
  rules: { glyph: 'scales', component: () => import('../house-rules/RulesScreen.vue') },
})

/** The open campaign's screens, from the top of the rail. */
export function campaignScreens(): (ScreenView & { name: Screen })[] {
  const game = currentGame()
  const views = { ...sharedViews(game), ...game.screens } as Record<Screen, ScreenView>
  return screensOf(useCampaign().system).map((name) => ({ name, ...views[name] }))
}
