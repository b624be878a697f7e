<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { common } from '@renderer/i18n/common'
import MomentField from '@renderer/play/clock/MomentField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { DAY } from '@rules/calendar/time'
import { t } from './texts'

const SOON = [1, 3, 7]

const { modelValue: at } = defineProps<{
  modelValue: number | null
  label: string
  shown?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [at: number | null] }>()
const campaign = useCampaign()
// A date on its way to another may lie in the past, so nothing is stored until it is applied.
const typed = ref(0)
const words = () => (at === null ? t('noDate') : campaign.dates.moment(at))

function choose(chosen: number | null, close: () => void): void {
  emit('update:modelValue', chosen)
  close()
}
</script>

<template>
  <PopoverButton
    class="button"
    :class="{ small: shown }"
    :label="shown ?? `${label}: ${words()}`"
    @click="typed = at ?? campaign.now + DAY"
  >
    <template #button>{{ shown ?? words() }}</template>
    <template #default="{ close }">
      <div class="row tight wrap">
        <button
          v-for="n in SOON"
          :key="n"
          class="button small"
          @click="choose(campaign.now + n * DAY, close)"
        >
          {{ t('inDays', { n }) }}
        </button>
      </div>
      <DraftForm class="stack" @submit="choose(typed, close)">
        <MomentField v-model="typed" :label />
        <div class="row">
          <button class="button primary">{{ common('apply') }}</button>
          <button
            v-if="at !== null"
            type="button"
            class="button plain"
            @click="choose(null, close)"
          >
            {{ t('noDate') }}
          </button>
        </div>
      </DraftForm>
    </template>
  </PopoverButton>
</template>
