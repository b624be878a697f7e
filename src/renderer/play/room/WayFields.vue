<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { RoomView, SiteView } from '@api/play/room'
import { act, actUndoably } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import CheckFields from './CheckFields.vue'
import { t } from './texts'
import { useUsualCheck } from './usual-check'
import { waysFrom } from './ways'

const { site, room } = defineProps<{ site: SiteView; room: RoomView }>()
const usualCheck = useUsualCheck()
const ways = computed(() => waysFrom(site, room.id))
const unjoined = computed(() =>
  site.rooms.filter(({ id }) => id !== room.id && !ways.value.some(({ other }) => other.id === id)),
)
const edit = (id: string, changes: Changes<'room.editWay'>) => act('room.editWay', { id, changes })
</script>

<template>
  <div class="stack tight" role="group" :aria-label="t('ways')">
    <h3>{{ t('ways') }}</h3>
    <div
      v-for="{ id, other, check, found } in ways"
      :key="id"
      role="group"
      :aria-label="other.name"
    >
      <div class="row">
        <span class="grow">{{ other.name }}</span>
        <CheckField
          :label="t('hidden')"
          :model-value="check !== null"
          @update:model-value="edit(id, { check: $event ? usualCheck() : null, found: false })"
        />
        <DeleteButton :name="other.name" @click="actUndoably('room.removeWay', { id })" />
      </div>
      <div v-if="check" class="fields">
        <CheckFields :model-value="check" @update:model-value="edit(id, { check: $event })" />
        <CheckField
          :label="t('found')"
          :model-value="found"
          @update:model-value="edit(id, { found: $event })"
        />
      </div>
    </div>
    <PopoverButton
      v-if="unjoined.length > 0"
      v-slot="{ close }"
      class="plain small start"
      :label="t('joinTo')"
    >
      <button
        v-for="{ id, name } in unjoined"
        :key="id"
        class="choice"
        @click="(act('room.join', { fromId: room.id, toId: id }), close())"
      >
        {{ name }}
      </button>
    </PopoverButton>
  </div>
</template>
