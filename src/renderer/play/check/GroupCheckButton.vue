<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { ref } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { useGame } from '../game'
import { t } from './texts'

defineProps<{ groupId: string; square?: boolean }>()
const game = useGame()
const isOpen = ref(false)
</script>

<template>
  <IconButton v-if="square" small :icon="Dices" :label="t('title')" @click="isOpen = true" />
  <button v-else class="button" @click="isOpen = true">
    <Dices :size="15" /> {{ t('title') }}
  </button>
  <ModalBox v-if="isOpen" wide closable :title="t('title')" @close="isOpen = false">
    <component :is="game.groupCheck" :group-id />
  </ModalBox>
</template>
