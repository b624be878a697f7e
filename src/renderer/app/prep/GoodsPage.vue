<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { computed } from 'vue'
import CataloguePage from '@renderer/play/catalogue/CataloguePage.vue'
import MoneyLedger from '@renderer/play/money/MoneyLedger.vue'
import { t } from '@renderer/play/money/texts'
import { marketIn } from '@renderer/play/town/dealing'
import MarketPage from '@renderer/play/town/MarketPage.vue'
import { useImport } from '@renderer/story/transfer/importing'
import { offeredFiles } from '@renderer/story/transfer/offers'

const { id } = defineProps<{ id: string | undefined }>()
const placeId = computed(() => marketIn(id))
const [work, dialog] = [useImport(), useFileDialog({ reset: true })]
dialog.onChange((files) => files && work.read(offeredFiles(files), 'wares'))
</script>

<template>
  <MarketPage v-if="placeId" :key="placeId" :place-id />
  <div v-else-if="id === 'ledger'" class="page">
    <h1>{{ t('ledger') }}</h1>
    <MoneyLedger class="card" :lines="50" />
  </div>
  <CataloguePage v-else @import="dialog.open()" />
</template>
