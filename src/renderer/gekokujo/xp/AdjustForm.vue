<script setup lang="ts">
import { reactive } from 'vue'
import { LIMITS } from '@api/base/fields'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const { heroId } = defineProps<{ heroId: string }>()
const emit = defineEmits<{ done: [] }>()
const draft = reactive({ earned: 0, spent: 0, reason: '' })

async function adjust(): Promise<void> {
  if (await act('xp.adjust', { heroId, ...draft })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="adjust">
    <div class="fields">
      <NumberField
        v-for="total in ['earned', 'spent'] as const"
        :key="total"
        v-model="draft[total]"
        :label="t(total)"
        :min="-LIMITS.amount"
        :max="LIMITS.amount"
      />
    </div>
    <TextField v-model="draft.reason" :label="common('reason')" />
    <p class="quiet fine">{{ t('adjustHint') }}</p>
    <button class="button primary">{{ common('apply') }}</button>
  </DraftForm>
</template>
