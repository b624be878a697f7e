<script setup lang="ts">
import { computed, watch } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { useGame } from '../game'
import FightChoices from './FightChoices.vue'
import { useField } from './store'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, field] = [useCampaign(), useField()]
const game = useGame()
const { data: asked } = useQuery('encounter.get', () => (props.id ? { id: props.id } : undefined))
const encounter = computed(() =>
  [asked.value, ...campaign.openEncounters].find((each) => each?.tactical),
)
const { data: fight } = useQuery('fight.get', () => encounter.value && { id: encounter.value.id })
watch(() => encounter.value?.id, field.clear)
</script>

<template>
  <component
    :is="game.combat"
    v-if="encounter && fight?.id === encounter.id"
    :key="fight.id"
    :fight
    :encounter
  />
  <div v-else-if="!encounter" class="page">
    <EmptyState glyph="swords" :title="t('emptyTitle')" :text="t('emptyText')"
      ><FightChoices
    /></EmptyState>
  </div>
</template>
