<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { Reward, RewardChanges } from '@api/play/reward'
import { useQuery } from '@renderer/calls/queries'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { mayHoldTreasure } from '@renderer/world/table/groups'
import WarePicker from '../catalogue/WarePicker.vue'
import { t } from './texts'

const { reward } = defineProps<{ reward: Reward }>()
const emit = defineEmits<{ edit: [changes: RewardChanges] }>()
const { data: tables } = useQuery('table.index', {})
const tableId = () => tables.value?.find(({ id }) => id === reward.tableId)?.id ?? null
const treasures = computed(() =>
  (tables.value ?? []).filter(
    (each, _, all) => each.id === reward.tableId || mayHoldTreasure(each, all),
  ),
)
const change = (changes: RewardChanges) => emit('edit', changes)
const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || [])
</script>

<template>
  <div class="stack" role="group" :aria-label="t('reward')">
    <div class="fields">
      <NumberField
        :label="t('xp')"
        :max="LIMITS.amount"
        :model-value="reward.xp"
        @update:model-value="change({ xp: $event })"
      />
      <TextField
        :label="t('coins')"
        :placeholder="t('coinsExample')"
        :model-value="reward.coins"
        @update:model-value="change({ coins: $event })"
      />
      <SelectField
        :label="t('table')"
        :options="orNone(optionsByName(treasures))"
        :model-value="tableId()"
        @update:model-value="change({ tableId: $event })"
      />
    </div>
    <TextField
      multiline
      :label="t('items')"
      :model-value="reward.items.join('\n')"
      @update:model-value="change({ items: linesOf($event) })"
    />
    <WarePicker
      class="small start"
      :kinds="['item']"
      @pick="change({ items: [...reward.items, $event.name] })"
    />
  </div>
</template>
