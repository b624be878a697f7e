<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { act, actUndoably } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { ELEMENTS, PAIRS } from '@rules/kaminohikari/elements'
import { DERIVED } from '@rules/kaminohikari/stats'
import ElementWheel from './ElementWheel.vue'
import StatButton from './StatButton.vue'
import { t } from './texts'

const { character } = defineProps<{ character: CharacterView }>()
const edit = (changes: Changes<'character.edit'>) =>
  act('character.edit', { id: character.id, changes })

function labelOf(stat: (typeof PAIRS)[keyof typeof PAIRS][number]): string {
  const bonus = character.stats[stat].value - character.build.characteristics[stat]
  return word(`source.${stat}`) + (bonus ? ` ${translator.signed(bonus)}` : '')
}
</script>

<template>
  <section class="card whole" :aria-label="t('elements')">
    <div class="cycles"><ElementWheel legend :stats="character.stats" /></div>
    <div class="stack scores">
      <div class="elements">
        <div v-for="element in ELEMENTS" :key="element" class="stack tight">
          <StatButton :character :stat="element"><RuleLink rule="elementValue" /></StatButton>
          <NumberField
            v-if="character.build.elements"
            bare
            :label="word(`source.${element}`)"
            :max="MAX_SCORE"
            :model-value="character.build.elements[element]"
            @update:model-value="edit({ elements: { [element]: $event } })"
          />
          <NumberField
            v-for="each in PAIRS[element]"
            v-else
            :key="each"
            :label="labelOf(each)"
            :max="MAX_SCORE"
            :model-value="character.build.characteristics[each]"
            @update:model-value="edit({ characteristics: { [each]: $event } })"
          />
        </div>
      </div>
      <div class="derived"><StatButton v-for="stat in DERIVED" :key="stat" :character :stat /></div>
      <div class="row">
        <CheckField
          class="grow"
          :label="t('short')"
          :model-value="character.build.elements !== null"
          @update:model-value="
            actUndoably('character.edit', {
              id: character.id,
              changes: { elements: $event ? {} : null },
            })
          "
        />
        <slot />
      </div>
    </div>
  </section>
</template>

<style scoped>
.whole {
  display: flex;
  flex-wrap: wrap-reverse;
  gap: 20px;
  justify-content: center;
}

.cycles {
  width: 220px;
}

.scores {
  flex: 1 1 540px;
}

.elements,
.derived {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px;
}

.derived {
  padding-block: 4px;
  border-block: 1px solid var(--line);
}
</style>
