<script setup lang="ts">
import type { GroupView } from '@api/play/group'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { groupName } from '@wording/base/names'
import FoodChip from './FoodChip.vue'
import { GROUP_TONES, whereabouts } from './status'

defineProps<{ group: GroupView }>()
</script>

<template>
  <button class="card row">
    <GlyphIcon :glyph="group.glyph" :size="22" :class="GROUP_TONES[group.kind]" />
    <span class="grow">
      <span class="row">
        <b class="grow clip">{{ groupName(translator, group) }}</b>
        <FoodChip :group />
      </span>
      <span class="quiet fine">{{ whereabouts(group) }}</span>
    </span>
  </button>
</template>

<style scoped>
.card {
  padding: 7px 10px;

  &:hover {
    border-color: var(--edge);
  }
}
</style>
