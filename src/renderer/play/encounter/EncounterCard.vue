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
import { awaitedIn, useBattle } from './battle'
import ProposalActions from './ProposalActions.vue'
import { t } from './texts'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const battle = useBattle(() => (encounter.tactical ? { ...encounter, rating: null } : encounter))

const state = computed(() => {
  const awaited = battle.value && !encounter.proposed ? awaitedIn(battle.value) : []
  return [
    groupName(translator, encounter.group),
    battle.value && !encounter.proposed
      ? t('paid', { paid: battle.value.paid, rating: battle.value.rating })
      : encounter.rating && word('rating', { n: encounter.rating }),
    awaited.length > 0 && t('waitingFor', { names: translator.list(awaited) }),
  ]
    .filter(Boolean)
    .join(' · ')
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
      <ChevronRight :size="16" /> </RouterLink
    ><ProposalActions v-if="encounter.proposed" :encounter />
  </div>
</template>

<style scoped>
.card {
  padding: 8px 10px;
  border-color: var(--danger-fill);
  background: var(--danger-wash);
}
</style>
