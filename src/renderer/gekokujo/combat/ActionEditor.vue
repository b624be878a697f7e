<script setup lang="ts">
import type { Means, Repertoire } from '@api/gekokujo/combat'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import type { Move } from '@rules/gekokujo/fighter'
import { meansName } from '@wording/gekokujo/combat'
import MoveFields from './MoveFields.vue'
import { t } from './texts'

const { heroId, means } = defineProps<{ heroId: string; means: Means; repertoire: Repertoire }>()
const save = (move: Move | null) => act('hero.setMove', { id: heroId, meansId: means.id, move })
</script>

<template>
  <h3>{{ meansName(translator, means) }}</h3>
  <MoveFields
    :skills="repertoire.skills"
    :purses="repertoire.purses"
    :aim="means.aim"
    :save-skill-ids="means.saveSkillIds"
    :name="meansName(translator, means)"
    :model-value="means.move"
    @update:model-value="save"
  />
  <button class="button start" @click="save(null)">{{ t('guessAgain') }}</button>
</template>
