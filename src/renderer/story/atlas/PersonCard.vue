<script setup lang="ts">
import { computed } from 'vue'
import type { Person } from '@api/play/person'
import { PICTURE_PATH } from '@api/base/picture'
import { personChip } from './chips'
import RecordLink from './RecordLink.vue'
import { useAtlas } from './records'
import { t } from './texts'
import ToneChip from './ToneChip.vue'

const { person } = defineProps<{ person: Person }>()
const { nameOf } = useAtlas()
const facts = computed(() =>
  [person.role, nameOf(person.factionId), !person.known && t('notMet')].filter(Boolean).join(' · '),
)
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="person.name">
    <div class="row">
      <img v-if="person.picture" :src="PICTURE_PATH + person.picture" alt="" />
      <b class="grow"><RecordLink :id="person.id" /></b>
      <ToneChip :chip="personChip(person)" />
    </div>
    <p v-if="facts" class="quiet fine">{{ facts }}</p>
    <slot />
  </div>
</template>

<style scoped>
img {
  width: 28px;
  height: 28px;
  border-radius: 50%;
  object-fit: cover;
}
</style>
