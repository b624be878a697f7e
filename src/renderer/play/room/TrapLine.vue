<script setup lang="ts">
import { computed, ref } from 'vue'
import type { RoomView, Trap } from '@api/play/room'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggled } from '@renderer/ui/options'
import GroupCheckButton from '../check/GroupCheckButton.vue'
import { t } from './texts'

const { room, trap, groupId } = defineProps<{
  room: RoomView
  trap: Trap
  groupId: string | undefined
}>()
const { data: roster } = useQuery('hero.roster', {})
const heroes = computed(() =>
  (roster.value ?? []).filter((hero) => hero.groupId === groupId && hero.status === 'active'),
)
const failedIds = ref<string[]>([])
const heroIds = computed(() =>
  heroes.value.flatMap(({ id }) => (failedIds.value.includes(id) ? id : [])),
)

const summary = computed(() =>
  [
    trap.name,
    `${trap.check.skill} ${trap.check.difficulty}`,
    trap.damage && t('damageOf', { dice: translator.dice(trap.damage) }),
  ]
    .filter(Boolean)
    .join(' · '),
)
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('trap')">
    <p class="row top">
      <span class="quiet">{{ t('trap') }}</span>
      <span :class="{ struck: room.disarmed }">{{ summary }}</span>
    </p>
    <template v-if="groupId && !room.disarmed">
      <div class="row wrap" role="group" :aria-label="t('caught')">
        <span class="quiet fine">{{ t('caught') }}</span>
        <CheckField
          v-for="{ id, name } in heroes"
          :key="id"
          :label="name"
          :model-value="heroIds.includes(id)"
          @update:model-value="failedIds = toggled(failedIds, id, $event)"
        />
      </div>
      <div class="row wrap">
        <GroupCheckButton :group-id :asked="trap.check" @rolled="failedIds = $event.failedIds" />
        <button class="button" @click="act('room.springTrap', { id: room.id, groupId, heroIds })">
          {{ heroIds.length > 0 ? t('spring', { n: heroIds.length }) : t('avoid') }}
        </button>
      </div>
    </template>
  </div>
</template>
