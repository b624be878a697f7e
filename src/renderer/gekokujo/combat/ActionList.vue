<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { meansName } from '@wording/gekokujo/combat'
import ActionEditor from './ActionEditor.vue'
import ActionSummary from './ActionSummary.vue'
import { t } from './texts'
import UseForm from './UseForm.vue'

const { hero } = defineProps<{ hero: HeroView }>()
const { data: repertoire } = useQuery('hero.means', () => ({ id: hero.id }))
</script>

<template>
  <section v-if="repertoire" class="card stack tight" :aria-label="t('actions')">
    <h3>{{ t('actions') }}</h3>
    <div
      v-for="means in repertoire.means.filter(({ kind }) => kind !== 'other' && kind !== 'own')"
      :key="means.id"
      class="row"
    >
      <ActionSummary class="grow" :hero :means :skills="repertoire.skills" />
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
        <ActionEditor :hero-id="hero.id" :means :repertoire />
      </PopoverButton>
    </div>
  </section>
</template>
