<script setup lang="ts">
import PictureExport from '../player/PictureExport.vue'
import CopyPiece from './CopyPiece.vue'
import { t } from './texts'

defineProps<{ id: string }>()
</script>

<template>
  <CopyPiece :about="{ kind: 'round', id }" :label="t('copyRound')" />
  <PictureExport :id square of="fight" />
</template>
