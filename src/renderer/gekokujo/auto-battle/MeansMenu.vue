<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { Bid, Means } from '@api/gekokujo/auto-battle'
import { translator, word } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t } from './texts'

defineProps<{ means: Means[]; owed: number }>()
defineEmits<{ offer: [bid: Bid] }>()
const [ownWorth, name] = [ref<number | null>(null), ref('')]
const worthOf = ({ worth }: Means) => ownWorth.value ?? worth
</script>

<template>
  <p v-if="means.length === 0" class="quiet">{{ t('noMeans') }}</p>
  <div v-else>
    <button
      v-for="each in means"
      :key="each.bid.id"
      class="choice"
      @click="$emit('offer', { ...each.bid, worth: ownWorth ?? undefined })"
    >
      <span class="grow">
        {{ each.name }}
        <span class="quiet fine detail">
          {{
            [each.level !== null && word('level', { n: each.level }), t('stock', { n: each.left })]
              .filter(Boolean)
              .join(' · ')
          }}
          <span v-if="(worthOf(each) ?? 0) > owed" class="warn">
            · {{ t('overpays', { n: (worthOf(each) ?? 0) - owed }) }}</span
          >
        </span>
      </span>
      <b>{{ worthOf(each) === null ? '?' : translator.signed(worthOf(each) ?? 0) }}</b>
    </button>
  </div>
  <DraftForm class="stack" @submit="$emit('offer', { kind: 'other', name, worth: ownWorth ?? 1 })">
    <NumberField
      v-model="ownWorth"
      :label="t('ownWorth')"
      :blank="t('byLevel')"
      :step="0.5"
      :max="LIMITS.level"
    />
    <div class="row bottom">
      <TextField v-model="name" class="grow" required :label="t('other')" />
      <button class="button">{{ t('offer') }} {{ translator.signed(ownWorth ?? 1) }}</button>
    </div>
  </DraftForm>
</template>

<style scoped>
.detail {
  display: block;
}
</style>
