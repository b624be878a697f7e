<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import type { Check } from '@api/play/room'
import IconButton from '@renderer/ui/IconButton.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { useGame } from '../game'
import type { Rolled } from './rows'
import { t } from './texts'

defineProps<{
  groupId: string
  square?: boolean
  /** What prep asks for; without it, the form opens on the last check. */
  asked?: Check
  /** Hides the button, and leaves an open form open. */
  spent?: boolean
}>()
defineEmits<{ rolled: [outcome: Rolled] }>()
const game = useGame()
const isOpen = ref(false)
</script>

<template>
  <IconButton v-if="square" small :icon="Dices" :label="t('title')" @click="isOpen = true" />
  <button v-else-if="!spent" class="button" @click="isOpen = true">
    <Dices :size="15" /> {{ t('title') }}
  </button>
  <ModalBox v-if="isOpen" wide closable :title="t('title')" @close="isOpen = false">
    <component :is="game.groupCheck" :group-id :asked @rolled="$emit('rolled', $event)" />
  </ModalBox>
</template>
