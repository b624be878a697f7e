<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const { id, command } = defineProps<{ id: string; command: 'hero.changeHp' | 'tactics.changeHp' }>()
const emit = defineEmits<{ done: [] }>()
const [amount, reason, sign] = [ref(1), ref(''), ref(-1)]

async function submit(): Promise<void> {
  const change = { id, by: sign.value * amount.value, reason: reason.value }
  if (await act(command, change)) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="submit">
    <div class="fields">
      <NumberField v-model="amount" :label="t('amount')" :min="1" :max="LIMITS.amount" />
      <TextField v-model="reason" :label="common('reason')" />
    </div>
    <div class="row">
      <button class="button grow" @click="sign = -1">{{ t('hurt') }}</button>
      <button class="button grow" @click="sign = 1">{{ t('heal') }}</button>
    </div>
  </DraftForm>
</template>
