<script setup lang="ts">
import { AUDIENCES } from '@api/base/prose'
import { t } from '@renderer/base/prose/texts'
import { useQuery } from '@renderer/calls/queries'
import RichText from './RichText.vue'

const { ownerId } = defineProps<{ ownerId: string }>()
const { data: texts } = useQuery('prose.documents', { ownerId })
</script>

<!-- Key this by its owner, so that text being typed is stored for the one it was typed for. -->
<template>
  <div class="stack">
    <RichText
      v-for="audience in AUDIENCES"
      :key="audience"
      :owner-id
      :audience
      :stored="texts?.[audience]"
      :label="t(audience)"
    />
  </div>
</template>
