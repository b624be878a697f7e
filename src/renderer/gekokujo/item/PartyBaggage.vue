<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import ItemList from './ItemList.vue'

const { data: items } = useQuery('item.baggage', {})
</script>

<template>
  <section v-if="items" class="stack" :aria-label="word('baggage')">
    <h3>{{ word('baggage') }}</h3>
    <ItemList :items />
  </section>
</template>
