<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { windowDefaultOf } from '@rules/house-rule'
import type { WordedRule } from '@wording/base/rulebook'
import { settingName, type Setting } from './settings'
import { t } from './texts'

const { worded, isSought } = defineProps<{ worded: WordedRule; isSought: boolean }>()
const { key, rule, name, why } = worded
const campaign = useCampaign()
const row = useTemplateRef('row')
const set = (setting: Setting) => act('campaign.setRules', { changes: { [key]: setting } })
const value = computed({ get: () => campaign.rules[key], set: (setting) => void set(setting) })
const label = computed(() => translator.say(name))
const options = computed(() =>
  optionsOf<Setting>(
    'options' in rule ? (rule.options as readonly Setting[]) : [false, true],
    settingName,
  ),
)
const usual = computed(() => windowDefaultOf(rule) as Setting)

onMounted(() => isSought && row.value?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <div ref="row" class="rule" :class="{ sought: isSought }" role="group" :aria-label="label">
    <div>
      <b>{{ label }}</b>
      <span class="chip" :class="{ warn: rule.basis === 'house' }">{{
        t(`basis.${rule.basis}`)
      }}</span>
      <p class="quiet fine">{{ translator.say(why) }}</p>
    </div>
    <div class="stack tight">
      <NumberField
        v-if="'min' in rule"
        bare
        :label
        :min="rule.min"
        :max="rule.max"
        :model-value="Number(value)"
        @update:model-value="set"
      />
      <SelectField v-else v-model="value" bare :label :options />
      <p class="quiet fine">
        {{ t('default', { value: settingName(usual) }) }}
        <button v-if="value !== usual" class="link" @click="set(usual)">
          {{ t('reset') }}
        </button>
      </p>
    </div>
  </div>
</template>

<style scoped>
.rule {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 330px;
  gap: 24px;
  margin-inline: -8px;
  padding: 10px 8px;

  &.sought {
    background: var(--accent-wash);
  }
}
</style>
