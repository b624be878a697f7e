<script setup lang="ts">
import { computed, ref } from 'vue'
import { promisesAny } from '@api/play/reward'
import type { RoomView, SiteView, Visitor } from '@api/play/room'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import RewardLine from '../reward/RewardLine.vue'
import EnterButton from './EnterButton.vue'
import HiddenWays from './HiddenWays.vue'
import RoomFields from './RoomFields.vue'
import { t } from './texts'
import TrapLine from './TrapLine.vue'

const { room, visitor, atTable } = defineProps<{
  site: SiteView
  room: RoomView
  visitor: Visitor | undefined
  atTable: boolean
}>()
const { data: bestiary } = useQuery('foe.list', () => (room.foes.length > 0 ? {} : undefined))
const isBare = !room.text && !room.fightRating && !room.trap && !promisesAny(room.reward)
const isEditing = ref(isBare && !visitor && !atTable)

const fight = computed(() => {
  const foes = room.foes.map(({ foeId, count }) => {
    const name = bestiary.value?.find(({ id }) => id === foeId)?.name ?? ''
    return (count ?? 1) > 1 ? `${name} ×${count}` : name
  })
  const rating = room.fightRating && word('rating', { n: room.fightRating })
  return [foes.join(', '), rating].filter(Boolean).join(' · ')
})
/** The party that can deal with what is in the room. */
const groupId = computed(() => (room.seen ? visitor?.group.id : undefined))
</script>

<template>
  <article class="card stack" :aria-label="room.name">
    <div class="row wrap">
      <b class="grow">{{ room.name }}</b>
      <button class="button plain small" @click="isEditing = !isEditing">
        {{ t(isEditing ? 'done' : 'edit') }}
      </button>
      <EnterButton v-if="visitor" :room :visitor />
    </div>
    <RoomFields v-if="isEditing" :site :room />
    <template v-else>
      <p v-if="room.text" class="prose told">{{ room.text }}</p>
      <p v-if="room.secret" class="prose">
        <span class="chip warn">{{ common('gmOnly') }}</span> {{ room.secret }}
      </p>
      <p v-if="fight">
        <span class="quiet">{{ t('foes') }}</span>
        <span :class="{ struck: room.won }">{{ fight }}</span>
      </p>
      <TrapLine v-if="room.trap" :room :trap="room.trap" :group-id />
      <div v-if="promisesAny(room.reward)" class="row wrap">
        <p class="grow">
          <span class="quiet">{{ t('reward') }}</span>
          <RewardLine :class="{ struck: room.rewarded }" :reward="room.reward" />
        </p>
        <button
          v-if="groupId && room.cleared && !room.rewarded"
          class="button primary"
          @click="act('room.takeReward', { id: room.id, groupId })"
        >
          {{ t('takeReward') }}
        </button>
      </div>
      <HiddenWays :site :room :group-id />
      <p v-if="!visitor" class="quiet fine">{{ t('nobody') }}</p>
      <p v-else-if="!room.reachable" class="quiet fine">{{ t('noWay') }}</p>
    </template>
  </article>
</template>

<style scoped>
.told {
  font: 17px / 1.4 var(--serif);
}

p > .quiet {
  margin-right: 6px;
}
</style>
