<script setup lang="ts">
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { useFormDraft } from '@renderer/ui/form-draft'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

const props = defineProps<{
  /** The form closes unless this returns nothing. */
  set: (value: number | null, reason: string) => Promise<unknown>
  max: number
  present: number
  override?: { reason: string }
}>()
const emit = defineEmits<{ done: [] }>()
const { draft } = useFormDraft(() => ({
  value: props.present,
  reason: props.override?.reason ?? '',
}))

async function submit(value: number | null, reason: string): Promise<void> {
  if (await props.set(value, reason)) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="submit(draft.value, draft.reason)">
    <div class="fields">
      <NumberField v-model="draft.value" :label="t('overrideValue')" :max />
      <TextField v-model="draft.reason" required :label="common('reason')" />
    </div>
    <div class="row">
      <button class="button">{{ t('override') }}</button>
      <button v-if="override" type="button" class="button plain" @click="submit(null, '')">
        {{ t('lift') }}
      </button>
    </div>
  </DraftForm>
</template>
