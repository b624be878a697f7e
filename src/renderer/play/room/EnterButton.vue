<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { RoomView, Visitor } from '@api/play/room'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import { usePassingTime } from '../clock/passing'
import { t } from './texts'

const { room, visitor } = defineProps<{ room: RoomView; visitor: Visitor }>()
const pass = usePassingTime()

const isHere = computed(() => visitor.roomId === room.id)
const isOnTheWay = computed(() => isHere.value && visitor.minutesLeft !== null)
const awaitsFight = computed(() => !room.won && (room.rating !== null || room.foes.length > 0))
const label = computed(() => {
  if (isOnTheWay.value) return t('goOn', { time: translator.duration(visitor.minutesLeft ?? 0) })
  if (!room.reachable) return t('enterAnyhow')
  return room.seen || room.minutes === 0
    ? t('enter')
    : t('enterFor', { time: translator.duration(room.minutes) })
})
const enter = () =>
  pass('room.enter', { id: room.id, groupId: visitor.group.id, anyhow: !room.reachable })
</script>

<template>
  <RouterLink
    v-if="room.encounterId"
    class="button primary"
    :to="linkTo('encounters', room.encounterId)"
  >
    {{ t('toFight') }}
  </RouterLink>
  <button
    v-else-if="!isHere || isOnTheWay || awaitsFight"
    class="button"
    :class="{ primary: room.reachable && !room.cleared }"
    @click="enter"
  >
    {{ label }}
  </button>
</template>
