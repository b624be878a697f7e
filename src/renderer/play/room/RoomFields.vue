<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { RoomView, SiteView, Trap } from '@api/play/room'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DAY } from '@rules/calendar/time'
import FoeCounts from '../foe/FoeCounts.vue'
import RewardFields from '../reward/RewardFields.vue'
import CheckFields from './CheckFields.vue'
import { t } from './texts'
import { useUsualCheck } from './usual-check'
import WayFields from './WayFields.vue'

const STATES = ['seen', 'won', 'disarmed', 'rewarded'] as const

const { room } = defineProps<{ site: SiteView; room: RoomView }>()
const usualCheck = useUsualCheck()
const edit = (changes: Changes<'room.edit'>) => act('room.edit', { id: room.id, changes })
const editTrap = (changes: Partial<Trap>) =>
  room.trap && edit({ trap: { ...room.trap, ...changes } })
const setTrap = (isSet: boolean) =>
  edit({
    trap: isSet ? { name: t('usualTrap'), check: usualCheck(), damage: '1d6' } : null,
    disarmed: false,
  })
</script>

<template>
  <div class="row bottom">
    <NameField :model-value="room.name" @update:model-value="edit({ name: $event })" />
    <DeleteButton :name="room.name" @click="actUndoably('room.remove', { id: room.id })" />
  </div>
  <TextField
    multiline
    :label="t('text')"
    :model-value="room.text"
    @update:model-value="edit({ text: $event })"
  />
  <TextField
    multiline
    :label="common('gmOnly')"
    :model-value="room.secret"
    @update:model-value="edit({ secret: $event })"
  />
  <div class="fields">
    <NumberField
      :blank="room.foes.length > 0 ? t('byFoes') : '—'"
      :label="word('ratingName')"
      :min="1"
      :max="LIMITS.level"
      :model-value="room.rating"
      @update:model-value="edit({ rating: $event })"
    />
    <NumberField
      :label="t('minutes')"
      :max="DAY"
      :model-value="room.minutes"
      @update:model-value="edit({ minutes: $event })"
    />
    <CheckField
      :label="t('entrance')"
      :model-value="room.entrance"
      @update:model-value="edit({ entrance: $event })"
    />
  </div>
  <FoeCounts :model-value="room.foes" @update:model-value="edit({ foes: $event })" />

  <CheckField
    :label="t('hasTrap')"
    :model-value="room.trap !== null"
    @update:model-value="setTrap"
  />
  <div v-if="room.trap" class="fields" role="group" :aria-label="t('trap')">
    <TextField
      required
      :label="t('trapName')"
      :model-value="room.trap.name"
      @update:model-value="editTrap({ name: $event })"
    />
    <CheckFields :model-value="room.trap.check" @update:model-value="editTrap({ check: $event })" />
    <TextField
      :label="t('damage')"
      :model-value="room.trap.damage"
      @update:model-value="editTrap({ damage: $event })"
    />
  </div>

  <h3>{{ t('reward') }}</h3>
  <RewardFields :reward="room.reward" @edit="edit({ reward: $event })" />
  <WayFields v-if="site.rooms.length > 1" :site :room />
  <div class="row wrap" role="group" :aria-label="t('state')">
    <CheckField
      v-for="state in STATES"
      :key="state"
      :label="t(state)"
      :model-value="room[state]"
      @update:model-value="edit({ [state]: $event })"
    />
  </div>
</template>
