<script setup lang="ts">
import { ref } from 'vue'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { EffectDraft } from './draft'
import DurationField from './DurationField.vue'
import EffectFields from './EffectFields.vue'
import { t } from './texts'

const { initial } = defineProps<{ initial: EffectDraft; action: string }>()
defineEmits<{ submit: [draft: EffectDraft]; cancel: [] }>()
const draft = ref({ ...initial, effect: { ...initial.effect } })
</script>

<template>
  <DraftForm class="card stack" @submit="$emit('submit', draft)">
    <div class="row bottom">
      <TextField v-model="draft.effect.name" class="grow" required :label="t('name')" />
      <TextField v-model="draft.source" class="grow" :label="t('source')" />
    </div>
    <slot />
    <DurationField v-model="draft.lasts" />
    <EffectFields v-model="draft.effect" />
    <TextField v-model="draft.effect.description" :label="common('description')" />
    <div class="row">
      <button class="button primary">{{ action }}</button>
      <button type="button" class="button plain" @click="$emit('cancel')">{{ t('cancel') }}</button>
    </div>
  </DraftForm>
</template>
