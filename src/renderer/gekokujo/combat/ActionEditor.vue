<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Means, Repertoire } from '@api/gekokujo/combat'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import type { Move } from '@rules/gekokujo/fighter'
import { meansName } from '@wording/gekokujo/combat'
import MoveFields from './MoveFields.vue'
import { t } from './texts'

const { heroId, means } = defineProps<{ heroId: string; means: Means; repertoire: Repertoire }>()

// A click that leaves one field and changes another comes before the first change is read back.
const unread = shallowRef<Move | null>(null)
let saving = 0
watch(
  () => means.move,
  () => {
    if (saving === 0) unread.value = null
  },
)

async function save(move: Move | null): Promise<void> {
  unread.value = move
  saving++
  const done = await act('hero.setMove', { id: heroId, meansId: means.id, move })
  saving--
  if (!done) unread.value = null
}
</script>

<template>
  <h3>{{ meansName(translator, means) }}</h3>
  <MoveFields
    :skills="repertoire.skills"
    :purses="repertoire.purses"
    :aim="means.aim"
    :save-skill-ids="means.saveSkillIds"
    :name="meansName(translator, means)"
    :model-value="unread ?? means.move"
    @update:model-value="save"
  />
  <button class="button start" @click="save(null)">{{ t('guessAgain') }}</button>
</template>
