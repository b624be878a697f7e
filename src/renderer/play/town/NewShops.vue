<script setup lang="ts">
import { computed } from 'vue'
import type { Market, ShopKind } from '@api/play/town'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import CheckField from '@renderer/ui/CheckField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { useGame } from '../game'
import { t } from './texts'

const { placeId, market } = defineProps<{ placeId: string; market: Market }>()
const emit = defineEmits<{ named: [] }>()
const game = useGame()
const { data: lists } = useQuery('town.priceLists', {})
const unused = computed(() =>
  lists.value?.filter(({ name }) => !market.shops.some((shop) => shop.name === name)),
)
const open = (kind: ShopKind, name: string, tableId?: string) =>
  act('shop.create', { placeId, kind, name, tableId })

async function openBare(kind: ShopKind, name: string) {
  const done = await open(kind, name)
  if (done) emit('named')
  return done
}
</script>

<template>
  <section class="card stack">
    <div v-if="unused?.length" class="stack tight" role="group" :aria-label="t('fromTable')">
      <h3>{{ t('fromTable') }}</h3>
      <div class="row tight wrap">
        <button
          v-for="{ id, name, count } in unused"
          :key="id"
          class="button small"
          @click="open('shop', name, id)"
        >
          {{ name }} <span class="quiet">{{ count }}</span>
        </button>
      </div>
    </div>
    <p v-else-if="lists?.length === 0" class="quiet">{{ t('noTables') }}</p>
    <div class="row wrap">
      <QuickAdd :label="t('newShop')" :add="(name) => openBare('shop', name)" />
      <QuickAdd :label="t('newTeacher')" :add="(name) => openBare('teacher', name)" />
      <CheckField
        v-if="game.hasWorkshop"
        :label="t('tools')"
        :model-value="market.hasTools"
        @update:model-value="act('town.setTools', { id: placeId, has: $event })"
      />
    </div>
  </section>
</template>
