import { computed } from 'vue'
import type { GameViews } from '@renderer/play/game'
import { partsOf } from '@rules/kaminohikari/character'
import { TARGETS } from '@rules/kaminohikari/stats'
import { useCharacters } from './sheet/store'

export const effects: GameViews['effects'] = {
  targets: ['dice', ...TARGETS.filter((target) => target !== 'dice')],
  rollTargets: ['dice', 'need', 'attack', 'damage'],
  useSkillNames() {
    const characters = useCharacters()
    return computed(() =>
      characters.active
        .flatMap(({ build }) => [...partsOf(build, 'skill'), ...partsOf(build, 'style')])
        .map(({ name }) => name),
    )
  },
}
