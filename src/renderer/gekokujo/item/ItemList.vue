<script setup lang="ts">
import { computed, ref } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { readNewItem } from '@formats/gekokujo/typed-item'
import { act } from '@renderer/calls/act'
import WarePicker from '@renderer/play/catalogue/WarePicker.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { ITEM_PLACES, type Item } from '@rules/gekokujo/item'
import ItemRow from './ItemRow.vue'
import { t } from './texts'

const { items, holder } = defineProps<{ items: Item[]; holder?: HeroView }>()
const openId = ref<string>()
const inOrder = computed(() =>
  items.toSorted((a, b) => ITEM_PLACES.indexOf(a.place) - ITEM_PLACES.indexOf(b.place)),
)

async function add(typed: string) {
  const { abilities, ...item } = readNewItem(typed)
  const done = await act('item.add', { heroId: holder?.id ?? null, ...item })
  openId.value = done?.value.id
  return done
}
</script>

<template>
  <div class="card stack">
    <div v-if="items.length > 0" class="ruled">
      <ItemRow
        v-for="item in inOrder"
        :key="item.id"
        :item
        :holder
        :open="item.id === openId"
        @update:open="openId = $event ? item.id : undefined"
      />
    </div>
    <p v-else class="quiet">{{ t('nothing') }}</p>
    <QuickAdd :label="t('newItem')" :title="t('itemForm')" :add>
      <WarePicker
        square
        :kinds="['item']"
        @pick="act('ware.give', { id: $event.id, heroId: holder?.id ?? null })"
      />
    </QuickAdd>
  </div>
</template>
