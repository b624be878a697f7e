<script setup lang="ts">
import type { WareView } from '@api/play/catalogue'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import { summaryOf, useWareSearch } from './search'
import { t } from './texts'

const SHOWN = 12

const { suits } = defineProps<{ suits: (ware: WareView) => boolean }>()
defineEmits<{ pick: [ware: WareView] }>()
const { wares, sought, found } = useWareSearch((ware) => suits(ware))
</script>

<template>
  <DraftForm class="stack tight" @submit="found[0] && $emit('pick', found[0])">
    <TextField v-model="sought" bare :label="t('search')" :placeholder="t('search')" />
    <button
      v-for="ware in found.slice(0, SHOWN)"
      :key="ware.id"
      type="button"
      class="choice"
      @click="$emit('pick', ware)"
    >
      <span>{{ ware.name }}</span>
      <span class="quiet fine grow clip">{{ summaryOf(ware) }}</span>
      <span v-if="ware.price !== null" class="nowrap">{{ translator.number(ware.price) }}</span>
    </button>
    <p v-if="found.length > SHOWN" class="quiet fine">
      {{ t('more', { n: found.length - SHOWN }) }}
    </p>
    <p v-else-if="wares && found.length === 0" class="quiet">
      {{ t(wares.length > 0 ? 'nothing' : 'emptyTitle') }}
    </p>
  </DraftForm>
</template>
