<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import type { WareKind, WareView } from '@api/play/catalogue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { t } from './texts'
import WareChoices from './WareChoices.vue'

const { kinds, except = [] } = defineProps<{
  kinds: WareKind[]
  /** Ids that are not offered. */
  except?: string[]
  staysOpen?: boolean
  square?: boolean
}>()
defineEmits<{ pick: [ware: WareView] }>()
const suits = ({ id, kind }: WareView) => kinds.includes(kind) && !except.includes(id)
</script>

<template>
  <PopoverButton v-slot="{ close }" wide :square :icon="BookOpen" :label="t('pick')">
    <WareChoices :suits @pick="($emit('pick', $event), staysOpen || close())" />
  </PopoverButton>
</template>
