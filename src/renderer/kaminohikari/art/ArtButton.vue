<script setup lang="ts">
import { Brush, Sparkles } from '@lucide/vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Art } from '@rules/kaminohikari/arts'
import ArtOnSheet from './ArtOnSheet.vue'
import { t } from './texts'

defineProps<{ character: CharacterView; art: Art; label?: string }>()
</script>

<template>
  <PopoverButton
    v-slot="{ close }"
    wide
    :square="!label"
    :class="{ small: label }"
    :icon="art.kind === 'making' ? Brush : Sparkles"
    :label="label ?? t(art.kind === 'making' ? 'makeNamed' : 'useNamed', { name: art.name })"
  >
    <ArtOnSheet :character :art @done="close" />
  </PopoverButton>
</template>
