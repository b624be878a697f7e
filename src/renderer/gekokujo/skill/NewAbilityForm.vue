<script setup lang="ts">
import { reactive } from 'vue'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import AbilityFields from './AbilityFields.vue'
import { blankAbility } from './blank'

const { parentId } = defineProps<{ parentId: string }>()
const emit = defineEmits<{ done: [] }>()
const ability = reactive(blankAbility())

async function add(): Promise<void> {
  if (await act('ability.add', { parentId, ...ability })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="add">
    <AbilityFields :ability @edit="Object.assign(ability, $event)" />
    <button class="button primary">{{ common('add') }}</button>
  </DraftForm>
</template>
