<script setup lang="ts">
import { Columns3 } from '@lucide/vue'
import type { TableHead } from '@api/world/table'
import { act, actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

defineProps<{ table: TableHead }>()
</script>

<template>
  <PopoverButton :icon="Columns3" :label="t('columns', { n: table.columns.length })">
    <div v-for="(column, index) in table.columns" :key="index" class="row">
      <TextField
        class="grow"
        bare
        required
        :label="t('columnName')"
        :model-value="column"
        @update:model-value="act('table.renameColumn', { id: table.id, column, name: $event })"
      />
      <DeleteButton
        :name="column"
        @click="actUndoably('table.removeColumn', { id: table.id, column })"
      />
    </div>
    <QuickAdd
      :label="t('newColumn')"
      :add="(name) => act('table.addColumn', { id: table.id, name })"
    />
    <p class="quiet fine">{{ t('rolesHint') }}</p>
  </PopoverButton>
</template>
