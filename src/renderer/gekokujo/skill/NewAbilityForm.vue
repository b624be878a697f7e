<script setup lang="ts">
import { reactive } from 'vue'
import type { WareView } from '@api/play/catalogue'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import WarePicker from '@renderer/play/catalogue/WarePicker.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import AbilityFields from './AbilityFields.vue'
import { blankAbility } from './blank'

const { parentId, heroId } = defineProps<{
  parentId: string
  /** Where the parent is their skill. */
  heroId?: string
}>()
const emit = defineEmits<{ done: [] }>()
const ability = reactive(blankAbility())

async function add(): Promise<void> {
  if (await act('ability.add', { parentId, ...ability })) emit('done')
}

async function take({ id }: WareView): Promise<void> {
  if (heroId && (await act('ware.give', { id, heroId, parentId }))) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="add">
    <AbilityFields :ability @edit="Object.assign(ability, $event)" />
    <button class="button primary">{{ common('add') }}</button>
    <WarePicker v-if="heroId" :kinds="['spell', 'technique']" @pick="take" />
  </DraftForm>
</template>
