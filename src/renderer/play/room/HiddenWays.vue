<script setup lang="ts">
import { computed } from 'vue'
import type { RoomView, SiteView } from '@api/play/room'
import { act } from '@renderer/calls/act'
import GroupCheckButton from '../check/GroupCheckButton.vue'
import { t } from './texts'
import { waysFrom } from './ways'

const { site, room, groupId } = defineProps<{
  site: SiteView
  room: RoomView
  groupId: string | undefined
}>()
const hidden = computed(() =>
  waysFrom(site, room.id).flatMap(({ check, ...way }) => (check ? { ...way, check } : [])),
)
const find = (id: string) => act('room.findWay', { id, groupId })
</script>

<template>
  <div v-for="{ id, other, check, found } in hidden" :key="id" class="stack tight">
    <p>
      {{ t('hiddenWay', { name: other.name }) }} · {{ check.skill }} {{ check.difficulty }}
      <span v-if="found" class="chip good">{{ t('found') }}</span>
    </p>
    <!-- The check's result stays on the screen after it has found the way. -->
    <div v-if="groupId" class="row wrap">
      <GroupCheckButton
        :group-id
        :asked="check"
        :spent="found"
        @rolled="$event.anyPassed && !found && find(id)"
      />
      <button v-if="!found" class="button" @click="find(id)">{{ t('theyFind') }}</button>
    </div>
  </div>
</template>
