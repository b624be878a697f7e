<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { MAX_BOARD_SIDE, type FightView } from '@api/play/fight'
import BackdropDials from '@renderer/base/picture/BackdropDials.vue'
import { MAP_PICTURE_SIDE, usePictureChoice } from '@renderer/base/picture/choosing'
import { act, actUndoably } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { sizeCovering, spread } from '@rules/hex/backdrop'
import { t } from './texts'

const { fight } = defineProps<{ fight: FightView }>()
const edit = (changes: Changes<'fight.edit'>) => act('fight.edit', { id: fight.id, changes })

const choose = usePictureChoice(MAP_PICTURE_SIDE, (picture) => {
  const backdrop = spread(picture, fight)
  const needed = [
    2,
    sizeCovering(backdrop, fight.layout).rows,
    ...fight.combatants.map(({ hex }) => hex.row + 1),
  ]
  return edit({ backdrop, rows: Math.min(MAX_BOARD_SIDE, Math.max(...needed)) })
})
</script>

<template>
  <h2>{{ t('tool.setup') }}</h2>
  <div class="fields">
    <NumberField
      v-for="side in ['cols', 'rows'] as const"
      :key="side"
      :label="t(side)"
      :min="2"
      :max="MAX_BOARD_SIDE"
      :model-value="fight[side]"
      @update:model-value="edit({ [side]: $event })"
    />
  </div>
  <CheckField
    :label="t('pointy')"
    :model-value="fight.layout.endsWith('r')"
    @update:model-value="edit({ layout: $event ? 'odd-r' : 'odd-q' })"
  />
  <div class="row">
    <button class="button grow" @click="choose">{{ t('choosePicture') }}</button>
    <DeleteButton
      v-if="fight.backdrop"
      :name="t('picture')"
      @click="actUndoably('fight.edit', { id: fight.id, changes: { backdrop: null } })"
    />
  </div>
  <BackdropDials
    v-if="fight.backdrop"
    :backdrop="fight.backdrop"
    :layout="fight.layout"
    @lay="edit({ backdrop: $event })"
  />
</template>
