<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import EffectList from '@renderer/play/effect/EffectList.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { HOUR } from '@rules/calendar/time'
import { firstRollAt } from '@rules/kaminohikari/wakefulness'
import UndertakingList from '../art/UndertakingList.vue'
import PoolForm from '../rolls/PoolForm.vue'
import ConditionList from './ConditionList.vue'
import ElementTable from './ElementTable.vue'
import PartList from './PartList.vue'
import { t } from './texts'
import WoundList from './WoundList.vue'

const { character } = defineProps<{ character: CharacterView }>()
const edit = (changes: Changes<'character.edit'>) =>
  act('character.edit', { id: character.id, changes })
</script>

<template>
  <div v-if="character.warnings.length > 0" class="stack tight">
    <WarningLine v-for="(warning, index) in character.warnings" :key="index">{{
      t(`warning.${warning.kind}`, warning)
    }}</WarningLine>
  </div>
  <UndertakingList :character />
  <ElementTable :character>
    <PopoverButton wide class="primary" :icon="Dices" :label="t('roll')"
      ><PoolForm :character
    /></PopoverButton>
  </ElementTable>
  <div class="columns">
    <div class="stack">
      <PartList
        v-for="kind in ['skill', 'style', 'perk', 'weapon', 'armour'] as const"
        :key="kind"
        :character
        :kind
      />
    </div>
    <div class="stack">
      <section class="card stack" :aria-label="word('source.wounds')">
        <WoundList :character />
      </section>
      <section class="card stack" :aria-label="t('conditions')">
        <ConditionList :character />
        <div class="row top">
          <NumberField
            :label="t('awake')"
            :max="LIMITS.minutes / HOUR"
            :model-value="Math.floor(character.state.awake / HOUR)"
            @update:model-value="edit({ minutesAwake: $event * HOUR })"
          />
          <NumberField
            :label="t('bandages')"
            :max="LIMITS.amount"
            :model-value="character.build.bandages"
            @update:model-value="edit({ bandages: $event })"
          />
          <NumberField
            :label="t('legs')"
            :max="MAX_SCORE"
            :model-value="character.build.legs"
            @update:model-value="edit({ legs: $event })"
          />
        </div>
        <p class="quiet fine">
          {{ t('awakeHint', { from: firstRollAt(character.stats.earth.value) / HOUR }) }}
        </p>
      </section>
      <section v-if="'player' in character" class="card stack">
        <h3>{{ t('effects') }}</h3>
        <EffectList :id="character.id" />
      </section>
      <PartList
        v-for="kind in ['ofuda', 'ritual', 'artifact', 'counter'] as const"
        :key="kind"
        :character
        :kind
      />
    </div>
  </div>
</template>
