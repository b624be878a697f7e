import type { Language } from '@api/base/fields'
import type { Stage } from '@main/base/demo-stage'
import { seededDice } from '@main/engine/seeded-dice'
import { stockBestiary } from '@main/gekokujo/demo/bestiary'
import { gatherHeroes } from '@main/gekokujo/demo/heroes'
import { layOutLand } from '@main/gekokujo/demo/land'
import { writeNotes } from '@main/gekokujo/demo/notes'
import { playFirstDays, raiseSquads } from '@main/gekokujo/demo/story'
import { layOutProvince, walkFirstDays } from '@main/kaminohikari/demo/lantern-road'
import { forgetHistory } from '@main/store/history'
import type { ThrowDie } from '@rules/dice/roll'
import type { System } from '@rules/systems'
import { EVENT_DIE } from '@rules/travel/events'
import { TRAVEL_RULES } from '@rules/travel/house-rules'
import type { Campaign } from './campaign'

export const DEMO_NAMES: Record<System, Record<Language, string>> = {
  gekokujo: { en: 'The Cinder March', ru: 'Пепельный поход' },
  kaminohikari: { en: 'The Lantern Road', ru: 'Дорога фонарей' },
}

/** Dice that bring no event, so that only the scripted ones happen. */
export function demoDice(): ThrowDie {
  const throwDie = seededDice('demo')
  return (sides) => throwDie(sides === EVENT_DIE ? TRAVEL_RULES.eventFrom.default - 1 : sides)
}

/** Each builds its world, and returns the story that is then played in it. */
const DEMOS: Record<System, (stage: Stage) => () => void> = {
  gekokujo(stage) {
    const foes = stockBestiary(stage)
    const mapId = layOutLand(stage, foes)
    const cast = { mapId, foes, heroes: gatherHeroes(stage), squads: raiseSquads(stage, mapId) }
    writeNotes(stage)
    return () => playFirstDays(stage, cast)
  },
  kaminohikari(stage) {
    const cast = layOutProvince(stage)
    return () => walkFirstDays(stage, cast)
  },
}

export function playDemo(campaign: Campaign, system: System, language: Language): void {
  const playStory = DEMOS[system]({
    run: campaign.run.bind(campaign),
    say: (english, russian) => (language === 'ru' ? russian : english),
  })
  // Undo reaches back through the story, but never takes the world apart.
  forgetHistory(campaign.store.db)
  playStory()
}
