<script setup lang="ts">
import { Dices, Pencil } from '@lucide/vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import WarePicker from '@renderer/play/catalogue/WarePicker.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { artsIn } from '@rules/kaminohikari/arts'
import { partsOf, type Part, type PartKind } from '@rules/kaminohikari/character'
import { guessFromName, splitFigure } from '@rules/kaminohikari/guesses'
import { fold } from '@wording/base/fold'
import ArtButton from '../art/ArtButton.vue'
import PartActions from '../art/PartActions.vue'
import PoolForm from '../rolls/PoolForm.vue'
import PartEditor from './PartEditor.vue'
import { detailsOf, summaryOf } from './parts'
import { t } from './texts'

const { character, kind } = defineProps<{ character: CharacterView; kind: PartKind }>()
const techniquesOf = (part: Part) =>
  artsIn(character, part).filter((art) => art.kind === 'technique')

/** A weapon takes the skill that is named after it. */
function add(typed: string) {
  const skillId =
    kind === 'weapon' &&
    partsOf(character.build, 'skill').find((skill) => fold(skill.name).includes(fold(typed)))?.id
  return act('character.addPart', {
    id: character.id,
    part: {
      kind,
      ...splitFigure(kind, typed),
      ...guessFromName(kind, typed),
      ...(skillId && { skillId }),
    },
  })
}
</script>

<template>
  <section class="card stack tight" :aria-label="word(`parts.${kind}`)">
    <h3>{{ word(`parts.${kind}`) }}</h3>
    <div
      v-for="part in partsOf(character.build, kind)"
      :key="part.id"
      role="group"
      :aria-label="part.name"
    >
      <div class="row tight">
        <span class="grow two-lines">{{ part.name }}</span>
        <span class="fine nowrap">{{ summaryOf(part) }}</span>
        <PopoverButton
          v-if="part.kind === 'skill' || part.kind === 'style'"
          square
          wide
          :icon="Dices"
          :label="t('rollOf', { name: part.name })"
          ><PoolForm :character :skill-id="part.id"
        /></PopoverButton>
        <PartActions :character :part />
        <PopoverButton square wide :icon="Pencil" :label="common('editNamed', { name: part.name })"
          ><PartEditor :character :part
        /></PopoverButton>
      </div>
      <p class="quiet fine">{{ detailsOf(part, character) }}</p>
      <div v-for="art in techniquesOf(part)" :key="art.name" class="row tight technique">
        <span class="grow two-lines fine"
          >{{ art.name }}{{ art.upgrades ? ` +${art.upgrades}` : '' }}</span
        >
        <ArtButton :character :art />
      </div>
    </div>
    <QuickAdd :label="t(`new.${kind}`)" :add>
      <WarePicker
        v-if="'player' in character && ['weapon', 'armour', 'counter'].includes(kind)"
        square
        :kinds="['item']"
        @pick="act('ware.give', { id: $event.id, heroId: character.id })"
      />
    </QuickAdd>
  </section>
</template>

<style scoped>
.technique {
  padding-left: 12px;
}
</style>
