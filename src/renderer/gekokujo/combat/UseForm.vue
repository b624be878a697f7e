<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Entry } from '@api/base/entries'
import type { Repertoire } from '@api/gekokujo/combat'
import type { HeroView } from '@api/gekokujo/sheet'
import { useNotices } from '@renderer/calls/notices'
import { translator } from '@renderer/i18n'
import { toggled } from '@renderer/ui/options'
import { describeEntry } from '@wording/base/entries'
import { useHeroes } from '../sheet/store'
import StrikeForm from './StrikeForm.vue'
import { t } from './texts'

const { hero, repertoire, meansId } = defineProps<{
  hero: HeroView
  repertoire: Repertoire
  meansId: string
}>()
const emit = defineEmits<{ done: [] }>()
const [heroes, notices] = [useHeroes(), useNotices()]
const party = computed(() => heroes.inGroup({ id: hero.groupId }))
const actor = computed(() => ({
  ...repertoire,
  id: hero.id,
  name: hero.name,
  means: repertoire.means.filter(({ id }) => id === meansId),
}))
// What does damage is never aimed at anyone unasked.
const move = actor.value.means[0]?.move
const usual = move?.dice && move.kind !== 'healing' ? [] : [hero.id]
const targetIds = shallowRef(usual)

/** The first choice takes the place of the default, so that one potion does not heal two. */
const choose = (id: string) =>
  (targetIds.value = targetIds.value === usual ? [id] : toggled(targetIds.value, id))

function tell(entry: Entry): void {
  notices.tell(describeEntry(translator, entry))
  emit('done')
}
</script>

<template>
  <div class="row tight wrap" role="group" :aria-label="t('onWhom')">
    <button
      v-for="{ id, name } in party"
      :key="id"
      type="button"
      class="button small"
      :aria-pressed="targetIds.includes(id)"
      @click="choose(id)"
    >
      {{ name }}
    </button>
    <button
      v-if="party.length > 2"
      type="button"
      class="button small plain"
      @click="targetIds = party.map(({ id }) => id)"
    >
      {{ t('everyone') }}
    </button>
  </div>
  <StrikeForm
    v-model:target-ids="targetIds"
    :actor
    :ally-ids="party.map(({ id }) => id)"
    :hint="t('pickHero')"
    :on-struck="tell"
  />
</template>
