<script setup lang="ts">
import { RefreshCw } from '@lucide/vue'
import { shallowRef } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { tryTable } from './rolling'
import { t } from './texts'

const TRIES = 4

const { tableId, rowId } = defineProps<{ tableId: string; rowId: string }>()
const examples = shallowRef<string[]>([])

async function renew(): Promise<void> {
  const tries = Array.from({ length: TRIES }, () => tryTable({ id: tableId, rowId }))
  examples.value = [...new Set((await Promise.all(tries)).flatMap((drawn) => drawn?.text ?? []))]
}
void renew()
</script>

<template>
  <div class="row top">
    <ul class="grow stack tight" :aria-label="t('examples')">
      <li v-for="example in examples" :key="example">{{ example }}</li>
    </ul>
    <IconButton data-repeats small :icon="RefreshCw" :label="t('rollAgain')" @click="renew" />
  </div>
</template>
