<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { EncounterView } from '@api/play/encounter'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { t } from './texts'

const { encounter } = defineProps<{ encounter: EncounterView }>()
const emit = defineEmits<{ done: [] }>()
const rating = ref(encounter.rating ?? 1)
const change = computed(() => ({ id: encounter.id, changes: { rating: rating.value } }))

const preview = computedAsync(async () =>
  useCampaign().system === 'gekokujo' && encounter.isParty && encounter.rating
    ? call('encounter.edit', change.value, { preview: true })
    : undefined,
)

async function apply(): Promise<void> {
  if (await act('encounter.edit', change.value)) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="apply">
    <div class="row bottom">
      <NumberField
        v-model="rating"
        class="grow"
        :label="word('ratingName')"
        :min="1"
        :max="LIMITS.level"
      />
      <button class="button primary">{{ common('apply') }}</button>
    </div>
    <template v-if="preview?.ok">
      <p>{{ t('repriced', { paid: preview.value.paid, rating }) }}</p>
      <p v-for="{ name, ...hp } in preview.value.hp" :key="name" class="row">
        <span class="grow">{{ name }}, {{ word('short.maxHp') }}</span> <BeforeAfter v-bind="hp" />
      </p>
    </template>
    <FailureLine v-else :failure="preview?.error" />
  </DraftForm>
</template>
