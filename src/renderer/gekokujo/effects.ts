import { computed } from 'vue'
import type { GameViews } from '@renderer/play/game'
import { ROLL_TARGETS, TARGETS } from '@rules/gekokujo/stats'
import { useHeroes } from './sheet/store'

export const effects: GameViews['effects'] = {
  targets: TARGETS,
  rollTargets: ROLL_TARGETS,
  useSkillNames() {
    const heroes = useHeroes()
    return computed(() =>
      heroes.active.flatMap(({ build }) => build.skills.map(({ name }) => name)),
    )
  },
}
