<script setup lang="ts">
import { reactive } from 'vue'
import type { GroupView } from '@api/play/group'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

defineProps<{ group: GroupView }>()
const draft = reactive({ losses: 1, reason: '' })
</script>

<template>
  <DraftForm class="row bottom" @submit="act('group.lose', { id: group.id, ...draft })">
    <NumberField v-model="draft.losses" class="narrow" :label="t('losses')" :min="1" />
    <TextField v-model="draft.reason" class="grow" :label="common('reason')" />
    <button class="button" :disabled="group.headcount === 0">{{ t('lose') }}</button>
  </DraftForm>
</template>
