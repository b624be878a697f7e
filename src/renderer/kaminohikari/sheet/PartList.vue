<script setup lang="ts">
import { Dices, Pencil } from '@lucide/vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { partsOf, type PartKind } from '@rules/kaminohikari/character'
import { fold } from '@wording/base/fold'
import PoolForm from '../rolls/PoolForm.vue'
import PartEditor from './PartEditor.vue'
import { detailsOf, summaryOf } from './parts'
import { t } from './texts'

const { character, kind } = defineProps<{ character: CharacterView; kind: PartKind }>()

/** `Katana 4` is a name and a level, and a weapon takes the skill that is named after it. */
function add(typed: string) {
  const [, name, level] =
    (kind === 'skill' || kind === 'style' ? /^(.*\S)\s+(\d{1,2})$/.exec(typed.trim()) : null) ?? []
  const skillId =
    kind === 'weapon' &&
    partsOf(character.build, 'skill').find((skill) => fold(skill.name).includes(fold(typed)))?.id
  return act('character.addPart', {
    id: character.id,
    part: {
      kind,
      name: name ?? typed,
      ...(level && { level: Number(level) }),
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
        <button
          v-if="part.kind === 'ofuda' || part.kind === 'ritual'"
          class="button small"
          @click="act('character.usePart', { id: character.id, partId: part.id })"
        >
          {{ t(part.kind === 'ofuda' ? 'spend' : part.endsAt === null ? 'begin' : 'abandon') }}
        </button>
        <PopoverButton square wide :icon="Pencil" :label="common('editNamed', { name: part.name })"
          ><PartEditor :character :part
        /></PopoverButton>
      </div>
      <p class="quiet fine">{{ detailsOf(part) }}</p>
    </div>
    <QuickAdd :label="t(`new.${kind}`)" :add />
  </section>
</template>
