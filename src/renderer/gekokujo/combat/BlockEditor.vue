<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { MAX_STAT } from '@api/gekokujo/move'
import type { Foe } from '@api/play/foe'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { BLANK_MOVE, FIGHT_STATS, type OwnMove, type StatBlock } from '@rules/gekokujo/fighter'
import HeroGear from '../item/HeroGear.vue'
import HeroSheet from '../sheet/HeroSheet.vue'
import MoveFields from './MoveFields.vue'
import { t } from './texts'

const { foe } = defineProps<{ foe: Foe & { block: StatBlock } }>()
const { data: sheet } = useQuery('hero.get', () => (foe.sheetId ? { id: foe.sheetId } : undefined))
const edit = (block: Changes<'foe.edit'>['block']) =>
  act('foe.edit', { id: foe.id, changes: { block } })

const editMove = (index: number, changes: Partial<OwnMove>) =>
  edit({
    moves: foe.block.moves.map((move, at) => (at === index ? { ...move, ...changes } : move)),
  })
const addMove = (name: string) =>
  edit({ moves: [...foe.block.moves, { ...BLANK_MOVE, name, dice: '1d6' }] })
const removeMove = (index: number) =>
  actUndoably('foe.edit', {
    id: foe.id,
    changes: { block: { moves: foe.block.moves.toSpliced(index, 1) } },
  })
</script>

<template>
  <section class="card stack">
    <div class="fields">
      <NumberField
        :label="common('level')"
        :max="LIMITS.level"
        :model-value="foe.block.level"
        @update:model-value="edit({ level: $event })"
      />
      <NumberField
        v-for="stat in foe.sheetId ? [] : FIGHT_STATS"
        :key="stat"
        :label="word(`source.${stat}`)"
        :max="MAX_STAT"
        :model-value="foe.block.stats[stat]"
        @update:model-value="edit({ stats: { [stat]: $event } })"
      />
    </div>
    <CheckField
      :label="t('fullSheet')"
      :model-value="foe.sheetId !== null"
      @update:model-value="actUndoably('foe.setSheet', { id: foe.id, full: $event })"
    />
  </section>
  <section class="stack">
    <h3>{{ t('moves') }}</h3>
    <div v-if="foe.block.moves.length > 0" class="moves">
      <div
        v-for="(move, index) in foe.block.moves"
        :key="index"
        class="card stack"
        role="group"
        :aria-label="move.name"
      >
        <div class="row bottom">
          <NameField
            :model-value="move.name"
            @update:model-value="editMove(index, { name: $event })"
          />
          <NumberField
            class="narrow"
            blank="∞"
            :label="t('uses')"
            :min="1"
            :max="LIMITS.level"
            :model-value="move.uses"
            @update:model-value="editMove(index, { uses: $event })"
          />
          <DeleteButton :name="move.name" @click="removeMove(index)" />
        </div>
        <MoveFields
          :skills="sheet?.build.skills ?? null"
          is-own
          :name="move.name"
          :model-value="move"
          @update:model-value="editMove(index, $event)"
        />
      </div>
    </div>
    <QuickAdd class="start" :label="t('newMove')" :add="addMove" />
  </section>
  <template v-if="sheet">
    <HeroSheet :hero="sheet" />
    <HeroGear :hero="sheet" />
  </template>
</template>

<style scoped>
.moves {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(380px, 1fr));
  gap: 12px;
  align-items: start;
}
</style>
