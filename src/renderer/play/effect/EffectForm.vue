<script setup lang="ts">
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { useFormDraft } from '@renderer/ui/form-draft'
import TextField from '@renderer/ui/TextField.vue'
import type { EffectDraft } from './draft'
import DurationField from './DurationField.vue'
import EffectFields from './EffectFields.vue'
import { t } from './texts'

const { stored } = defineProps<{ stored: EffectDraft; action: string }>()
defineEmits<{ submit: [draft: EffectDraft, changes: Partial<EffectDraft>]; cancel: [] }>()
const { draft, changes } = useFormDraft(() => stored)
</script>

<template>
  <DraftForm class="card stack" @submit="$emit('submit', draft, changes())">
    <div class="row bottom">
      <TextField v-model="draft.name" class="grow" required :label="t('name')" />
      <TextField v-model="draft.source" class="grow" :label="t('source')" />
    </div>
    <slot />
    <DurationField v-model="draft.lasts" />
    <EffectFields :model-value="draft" @update:model-value="Object.assign(draft, $event)" />
    <TextField v-model="draft.description" :label="common('description')" />
    <div class="row">
      <button class="button primary">{{ action }}</button>
      <button type="button" class="button plain" @click="$emit('cancel')">{{ t('cancel') }}</button>
    </div>
  </DraftForm>
</template>
