<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { groupName } from '@wording/base/names'
import RoomCard from './RoomCard.vue'
import RoomGraph from './RoomGraph.vue'
import { t } from './texts'
import VisitorLine from './VisitorLine.vue'

/** `atTable` is for beside the map, where rooms are played and not added. */
const { placeId, atTable } = defineProps<{ placeId: string; atTable?: boolean }>()
const { data: site } = useQuery('room.list', () => ({ placeId }))
const [chosenId, partyId] = [ref<string>(), ref<string>()]

const visitors = computed(() => site.value?.visitors ?? [])
const visitor = computed(
  () => visitors.value.find(({ group }) => group.id === partyId.value) ?? visitors.value[0],
)
const room = computed(() => {
  const rooms = site.value?.rooms ?? []
  const byId = (wanted?: string | null) => rooms.find(({ id }) => id === wanted)
  const next = rooms.find(({ reachable, cleared }) => reachable && !cleared)
  return byId(chosenId.value) ?? byId(visitor.value?.roomId) ?? next ?? rooms[0]
})
watch(
  () => visitor.value?.roomId,
  () => (chosenId.value = undefined),
)

async function add(name: string) {
  const done = await act('room.create', { placeId, name, fromId: room.value?.id })
  if (done) chosenId.value = done.value.id
  return done
}
</script>

<template>
  <section v-if="site && (room || !atTable)" class="stack" :aria-label="t('rooms')">
    <div class="row wrap">
      <h3 class="grow">{{ t('rooms') }}</h3>
      <span v-if="room" class="quiet fine">
        {{ t('progress', { n: site.cleared, max: site.rooms.length }) }}
        <template v-if="site.rating > 0">
          ·
          {{
            t('ratingLeft', { rating: word('rating', { n: site.ratingLeft }), total: site.rating })
          }}
        </template>
      </span>
    </div>
    <template v-if="room">
      <RoomGraph :site :model-value="room.id" @update:model-value="chosenId = $event" />
      <SelectField
        v-if="visitor && visitors.length > 1"
        :label="t('party')"
        :options="
          visitors.map(({ group }) => ({ value: group.id, label: groupName(translator, group) }))
        "
        :model-value="visitor.group.id"
        @update:model-value="partyId = $event"
      />
      <VisitorLine v-if="visitor" :site :visitor />
      <RoomCard :key="room.id" :site :room :visitor :at-table />
    </template>
    <QuickAdd v-if="!atTable" :label="room ? t('next', { name: room.name }) : t('first')" :add />
  </section>
</template>
