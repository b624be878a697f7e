<script setup lang="ts">
import { ref } from 'vue'
import { NO_REWARD, promisesAny } from '@api/play/reward'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import RewardLine from '@renderer/play/reward/RewardLine.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import { Pencil } from '@lucide/vue'
import { DRAFT_LIMITS, type DraftPlace, type DraftRoom } from '@rules/stocking/draft'
import { useDraft } from './draft'
import { t } from './texts'

const { place } = defineProps<{ place: DraftPlace }>()
const draft = useDraft()
const edited = ref<number>()

const fill = (text: string) => draft.fill(text, place)
const rewardOf = ({ reward }: DraftRoom) => ({ ...NO_REWARD, ...reward })

function factsOf({ foes, rating, trap, ways }: DraftRoom): string {
  const named = foes.flatMap(({ foeId, count }) => {
    const foe = draft.ground?.foes.find(({ id }) => id === foeId)
    return foe ? `${foe.name}${count > 1 ? ` ×${count}` : ''}` : []
  })
  return [
    ...ways.map(({ check }) => check && t('hiddenWay', { ...check })),
    rating && word('rating', { n: rating }),
    named.join(', '),
    trap && t('trap', { name: trap.name }),
  ]
    .filter(Boolean)
    .join(' · ')
}

function edit(index: number, field: 'name' | 'text' | 'secret', typed: string): void {
  if (field === 'name' && !typed.trim()) return
  const text = typed.slice(0, DRAFT_LIMITS[field === 'name' ? 'name' : 'text'])
  const rooms = place.rooms.map((room, nth) => (nth === index ? { ...room, [field]: text } : room))
  draft.edit(place.key, { rooms })
}
</script>

<template>
  <div class="ruled">
    <div v-for="(room, index) in place.rooms" :key="index" class="stack tight">
      <div class="row top">
        <p class="grow">
          <b>{{ fill(room.name) }}</b> <span class="quiet fine">{{ factsOf(room) }}</span>
        </p>
        <IconButton
          small
          :icon="Pencil"
          :label="common('editNamed', { name: fill(room.name) })"
          :aria-pressed="edited === index"
          @click="edited = edited === index ? undefined : index"
        />
      </div>
      <DraftForm v-if="edited === index" class="stack tight" @submit="edited = undefined">
        <TextField
          v-for="field in ['name', 'text', 'secret'] as const"
          :key="field"
          :model-value="room[field]"
          :label="t(`field.${field}`)"
          :multiline="field !== 'name'"
          @update:model-value="edit(index, field, $event)"
        />
      </DraftForm>
      <template v-else>
        <p v-if="room.text">{{ fill(room.text) }}</p>
        <p v-if="room.secret" class="prose quiet">
          <span class="warn fine">{{ common('gmOnly') }}</span> {{ fill(room.secret) }}
        </p>
      </template>
      <RewardLine v-if="promisesAny(rewardOf(room))" class="good fine" :reward="rewardOf(room)" />
    </div>
  </div>
</template>
