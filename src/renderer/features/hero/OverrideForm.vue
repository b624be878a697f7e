<script setup lang="ts">
import type { Override } from '@rules/gekokujo/hero'
import type { Stat } from '@rules/gekokujo/stats'
import { reactive } from 'vue'
import { act } from '../../calls/act'
import { common } from '../../i18n/common'
import DraftForm from '../../ui/DraftForm.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'
import { t } from './texts'

const props = defineProps<{
  heroId: string
  target: Stat | number
  present: number
  override?: Override
}>()
const emit = defineEmits<{ done: [] }>()
const draft = reactive({ value: props.present, reason: props.override?.reason ?? '' })

async function set(value: number | null, reason: string): Promise<void> {
  if (await act('hero.override', { id: props.heroId, target: props.target, value, reason }))
    emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="set(draft.value, draft.reason)">
    <div class="fields">
      <NumberField v-model="draft.value" :label="t('overrideValue')" :max="99_999" />
      <TextField v-model="draft.reason" required :label="common('reason')" />
    </div>
    <div class="row">
      <button class="button">{{ t('override') }}</button>
      <button v-if="override" type="button" class="button plain" @click="set(null, '')">
        {{ t('lift') }}
      </button>
    </div>
  </DraftForm>
</template>
