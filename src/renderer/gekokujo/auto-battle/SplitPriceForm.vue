<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { AutoBattleView, Bid, FighterView } from '@api/gekokujo/auto-battle'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { sum } from '@rules/arithmetic'
import { t } from './texts'

const { fighter, battle } = defineProps<{ fighter: FighterView; battle: AutoBattleView }>()
defineEmits<{ offer: [bid: Bid] }>()

const allies = reactive(
  battle.fighters
    .filter(({ id, hp }) => id !== fighter.id && hp.value > 0)
    .map(({ id, name, hp }) => ({ heroId: id, name, most: hp.value, hp: 0 })),
)
const helpers = computed(() =>
  allies.filter(({ hp }) => hp > 0).map(({ heroId, hp }) => ({ heroId, hp })),
)
const own = computed(() => battle.hpPrice - sum(allies.map(({ hp }) => hp)))
</script>

<template>
  <DraftForm
    v-if="allies.length > 0"
    class="stack"
    @submit="$emit('offer', { kind: 'hp', helpers })"
  >
    <h3>{{ t('split') }}</h3>
    <div class="fields">
      <NumberField
        v-for="ally in allies"
        :key="ally.heroId"
        v-model="ally.hp"
        :label="ally.name"
        :max="ally.most"
      />
    </div>
    <button class="button" :disabled="helpers.length === 0 || own < 1">
      <span class="clip">{{ t('splitOffer', { name: fighter.name, n: own }) }}</span>
    </button>
  </DraftForm>
</template>
