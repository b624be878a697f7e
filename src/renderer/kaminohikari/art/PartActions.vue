<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { artsIn } from '@rules/kaminohikari/arts'
import type { Part } from '@rules/kaminohikari/character'
import { attunedIn } from '@rules/kaminohikari/effects'
import { attuningTime, undertakingOf } from '@rules/kaminohikari/undertaking'
import ArtButton from './ArtButton.vue'
import { t } from './texts'

const { character, part } = defineProps<{ character: CharacterView; part: Part }>()
const arts = computed(() => artsIn(character, part).filter(({ kind }) => kind !== 'technique'))
const isIdle = computed(
  () =>
    attunedIn(character.build)?.id !== part.id && !undertakingOf(character, { partId: part.id }),
)
</script>

<template>
  <ArtButton v-for="art in arts" :key="art.kind" :character :art />
  <button
    v-if="part.kind === 'artifact' && isIdle"
    class="button small"
    :title="t('attuneHint', { time: translator.duration(attuningTime(part)) })"
    @click="act('art.attune', { id: character.id, partId: part.id })"
  >
    {{ t('attune') }}
  </button>
  <span v-else-if="part.kind === 'artifact' && !part.attuned" class="quiet fine nowrap">{{
    t('beingAttuned')
  }}</span>
</template>
