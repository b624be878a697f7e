<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { EncounterView } from '@api/play/encounter'
import { linkTo } from '@renderer/base/shell/links'
import { translator, word } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { groupName } from '@wording/base/names'
import { encounterName } from '@wording/world/event'
import { useGame } from '../game'
import SquadsPart from '../skirmish/SquadsPart.vue'
import ProposalActions from './ProposalActions.vue'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const progress = useGame().ratedFights?.useProgress(() =>
  encounter.tactical || encounter.proposed ? undefined : encounter,
)

const state = computed(() => {
  const rating = encounter.rating ? [word('rating', { n: encounter.rating })] : []
  return [groupName(translator, encounter.group), ...(progress?.value?.summary ?? rating)].join(
    ' · ',
  )
})
</script>

<template>
  <div class="card stack tight">
    <RouterLink
      class="row"
      :to="linkTo(encounter.tactical ? 'fights' : 'encounters', encounter.id)"
    >
      <GlyphIcon
        :glyph="encounter.kind === 'fight' ? 'skull' : 'question'"
        :size="26"
        class="bad"
      />
      <span class="grow stack tight">
        <b>{{ encounterName(translator, encounter.title, encounter.kind) }}</b>
        <span class="fine">{{ state }}</span>
      </span>
      <ChevronRight :size="16" />
    </RouterLink>
    <SquadsPart :encounter />
    <ProposalActions v-if="encounter.proposed" :encounter />
  </div>
</template>

<style scoped>
.card {
  padding: 8px 10px;
  border-color: var(--danger-fill);
  background: var(--danger-wash);
}
</style>
