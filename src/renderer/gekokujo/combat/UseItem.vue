<script setup lang="ts">
import { computed } from 'vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import UseForm from './UseForm.vue'

const { id, holder } = defineProps<{ id: string; label: string; holder?: HeroView }>()
const { data: repertoire } = useQuery('hero.means', () =>
  holder?.status === 'active' ? { id: holder.id } : undefined,
)
/** One that does nothing that the rules can count is just used up. */
const hasFigures = computed(() =>
  repertoire.value?.means.some((each) => each.id === id && (each.move.dice || each.move.effect)),
)
</script>

<template>
  <PopoverButton
    v-if="holder && repertoire && hasFigures"
    v-slot="{ close }"
    wide
    class="small"
    :label
  >
    <UseForm :hero="holder" :repertoire :means-id="id" @done="close" />
  </PopoverButton>
  <button v-else class="button small" @click="actUndoably('item.use', { id })">{{ label }}</button>
</template>
