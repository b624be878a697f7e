<script setup lang="ts">
import { computed } from 'vue'
import type { GroupView } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { texts } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'

const t = texts({
  sighted: ['The players have sighted it', 'Игроки заметили этот отряд'],
  mark: ['On their map: {mark}', 'На их карте: {mark}'],
  again: ['Seen where it is now', 'Видели там, где он сейчас'],
})

const { force } = defineProps<{ force: GroupView }>()
const { dates } = useCampaign()
const { data: known } = useQuery('disclosure.list', {})
const sighting = computed(() => known.value?.forces[force.id])
const mark = computed(() => {
  const { label, at } = sighting.value ?? {}
  return [label, at !== undefined && dates.moment(at)].filter(Boolean).join(' · ')
})
const sight = (sighted: boolean) => act('disclosure.setForce', { id: force.id, sighted })
</script>

<template>
  <div>
    <CheckField
      :label="t('sighted')"
      :disabled="!force.at && !sighting"
      :model-value="sighting !== undefined"
      @update:model-value="sight"
    />
    <p v-if="sighting" class="row wrap">
      <span class="grow quiet fine">{{ t('mark', { mark }) }}</span>
      <button
        v-if="force.at"
        class="button small"
        :class="{ primary: sighting.stale }"
        @click="sight(true)"
      >
        {{ t('again') }}
      </button>
    </p>
  </div>
</template>
