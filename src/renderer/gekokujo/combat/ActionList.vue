<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Move } from '@rules/gekokujo/fighter'
import { describeMove, meansName } from '@wording/gekokujo/combat'
import MoveFields from './MoveFields.vue'
import { t } from './texts'
import UseForm from './UseForm.vue'

const { hero } = defineProps<{ hero: HeroView }>()
const { data: repertoire } = useQuery('hero.means', () => ({ id: hero.id }))
const setMove = (meansId: string, move: Move | null) =>
  act('hero.setMove', { id: hero.id, meansId, move })
</script>

<template>
  <section v-if="repertoire" class="card stack tight" :aria-label="t('actions')">
    <h3>{{ t('actions') }}</h3>
    <div
      v-for="means in repertoire.means.filter(({ kind }) => kind !== 'other' && kind !== 'own')"
      :key="means.id"
      class="row"
    >
      <span class="grow">
        {{ meansName(translator, means) }}
        <span v-if="means.left !== null" class="quiet nowrap">× {{ means.left }} ·&nbsp;</span>
        <span class="quiet fine">{{
          describeMove(translator, means.move, repertoire.skills)
        }}</span>
      </span>
      <PopoverButton
        v-if="hero.status === 'active' && means.kind !== 'weapon' && means.kind !== 'unarmed'"
        wide
        class="button small"
        :label="t('useNamed', { name: means.name })"
        :disabled="means.left === 0"
      >
        <template #button>{{ t('cast') }}</template>
        <template #default="{ close }">
          <UseForm :hero :repertoire :means-id="means.id" @done="close" />
        </template>
      </PopoverButton>
      <PopoverButton
        square
        wide
        :icon="Pencil"
        :label="t('howNamed', { name: meansName(translator, means) })"
      >
        <MoveFields
          :skills="repertoire.skills"
          :purses="repertoire.purses"
          :aim="means.aim"
          :name="meansName(translator, means)"
          :model-value="means.move"
          @update:model-value="setMove(means.id, $event)"
        />
        <button class="button start" @click="setMove(means.id, null)">{{ t('guessAgain') }}</button>
      </PopoverButton>
    </div>
  </section>
</template>
