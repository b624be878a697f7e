<script setup lang="ts" generic="Item extends { id: string }">
import { ref } from 'vue'
import { t } from './texts'

const STEP = 50

const { few = 6 } = defineProps<{ title: string; list: Item[]; few?: number }>()
defineSlots<{ default(props: { each: Item }): unknown; foot?(): unknown }>()
const limit = ref(few)
</script>

<template>
  <section v-if="list.length > 0 || $slots.foot" class="stack tight" :aria-label="title">
    <h3>{{ title }}</h3>
    <template v-for="each in list.slice(0, limit)" :key="each.id"><slot :each /></template>
    <button v-if="list.length > limit" class="button plain small" @click="limit += STEP">
      {{ t('more', { n: list.length - limit }) }}
    </button>
    <slot name="foot" />
  </section>
</template>
