<script setup lang="ts">
import { Plus, Swords } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { RouterLink } from 'vue-router'
import type { EncounterView } from '@api/play/encounter'
import type { FightView } from '@api/play/fight'
import { linkTo } from '@renderer/base/shell/links'
import { translator, word } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Hex } from '@rules/hex/grid'
import { encounterName } from '@wording/world/event'
import EndingForm from '../encounter/EndingForm.vue'
import AreaPanel from './AreaPanel.vue'
import BoardSetup from './BoardSetup.vue'
import type { Reach, Standing } from './drawing'
import FatePrompt from './FatePrompt.vue'
import FightBoard from './FightBoard.vue'
import FightChoices from './FightChoices.vue'
import FightLog from './FightLog.vue'
import ReinforcementForm from './ReinforcementForm.vue'
import { useField } from './store'
import { t } from './texts'

// The board, roster and log of any game's fight. The game's turn rules fill the slots.
const { fight, encounter, standings } = defineProps<{
  fight: FightView
  encounter: EncounterView
  standings: Record<string, Standing>
  reach: Reach[]
  measure: (hexes: number, cost?: number) => string
}>()
defineEmits<{ move: [id: string, to: Hex] }>()
defineSlots<{
  share(): unknown
  roster(): unknown
  turn(): unknown
  prompts?(): unknown
  actions(): unknown
}>()

const field = useField()
const isOpen = computed(() => encounter.outcome === null)
const fallen = computed(() =>
  fight.combatants.filter(({ id, fate }) => standings[id]?.awaitsFate && !fate),
)

// A target may be taken off the board, or undone.
watchEffect(() => {
  const present = field.targetIds.filter((id) => fight.combatants.some((each) => each.id === id))
  if (present.length < field.targetIds.length) field.targetIds = present
})
</script>

<template>
  <div class="fight">
    <header class="row">
      <PopoverButton v-slot="{ close }" square :icon="Swords" :label="t('fights')">
        <FightChoices @done="close" />
      </PopoverButton>
      <h2 class="clip">
        <RouterLink :to="linkTo('encounters', fight.id)" :title="t('toEncounter')">{{
          encounterName(translator, encounter.title, 'fight')
        }}</RouterLink>
      </h2>
      <b class="chip warn" role="status">
        {{
          encounter.outcome
            ? word(`outcome.${encounter.outcome}`)
            : fight.round > 0
              ? word('round', { n: fight.round })
              : t('setup')
        }}
      </b>
      <slot name="share" />
      <span class="grow" />
      <template v-if="isOpen">
        <slot name="turn" />
        <PopoverButton wide :label="t('end')"><EndingForm :encounter /></PopoverButton>
      </template>
    </header>

    <section class="roster stack tight" :aria-label="t('roster')">
      <slot name="roster" />
      <PopoverButton v-if="isOpen" class="plain" :icon="Plus" :label="t('add')"
        ><ReinforcementForm :fight
      /></PopoverButton>
    </section>

    <div class="middle">
      <FightBoard
        :fight
        :standings
        :reach
        :measure
        :is-open
        @move="(id, to) => $emit('move', id, to)"
      />
      <FightLog :fight-id="fight.id" />
    </div>

    <aside v-if="isOpen" class="stack">
      <FatePrompt v-for="combatant in fallen" :key="combatant.id" :combatant />
      <slot name="prompts" />
      <AreaPanel v-if="field.tool === 'paint'" :fight />
      <BoardSetup v-else-if="field.tool === 'setup'" :fight />
      <slot v-else name="actions"
        ><p class="quiet">{{ t('nobody') }}</p></slot
      >
    </aside>
  </div>
</template>

<style scoped>
.fight {
  display: grid;
  grid-template: 48px minmax(0, 1fr) / 236px minmax(0, 1fr) auto;
  height: 100%;
}

header {
  grid-column: 1 / -1;
  padding: 0 12px 0 8px;
  border-bottom: 1px solid var(--line);
}

.roster,
aside {
  overflow: auto;
  background: var(--panel);

  > :deep(*) {
    flex: none;
  }
}

.roster {
  padding: 8px 6px;
  border-right: 1px solid var(--line);
}

aside {
  width: 348px;
  padding: 12px;
  border-left: 1px solid var(--line);
}

.middle {
  display: flex;
  flex-direction: column;
}
</style>
