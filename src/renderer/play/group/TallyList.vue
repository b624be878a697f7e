<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import type { GroupView } from '@api/play/group'
import { act, actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { t } from './texts'

const { group } = defineProps<{ group: GroupView }>()
const set = (name: string, value: number) => act('group.tally', { id: group.id, name, value })
const add = (name: string) =>
  set(name, group.tallies.find((tally) => tally.name === name.trim())?.value ?? 0)
</script>

<template>
  <div v-for="{ name, value } in group.tallies" :key="name" class="row">
    <span class="grow clip">{{ name }}</span>
    <NumberField
      class="narrow"
      bare
      :label="name"
      :min="-LIMITS.amount"
      :max="LIMITS.amount"
      :model-value="value"
      @update:model-value="set(name, $event)"
    />
    <DeleteButton :name @click="actUndoably('group.tally', { id: group.id, name, value: null })" />
  </div>
  <QuickAdd :label="t('newTally')" :add />
</template>
