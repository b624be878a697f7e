<script setup lang="ts">
import type { Throw } from '@api/kaminohikari/rolls'

defineProps<{ thrown: Throw }>()
</script>

<template>
  <div class="row tight wrap" aria-hidden="true">
    <span v-for="(chain, index) in thrown.dice ?? []" :key="index" class="chain">
      <b v-for="(face, link) in chain" :key="link" :class="face > thrown.face ? 'good' : 'quiet'">{{
        face
      }}</b>
    </span>
  </div>
</template>

<style scoped>
.chain {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 6px;
}

b {
  width: 26px;
  line-height: 24px;
  text-align: center;

  &.good {
    background: var(--good-wash);
  }

  + b {
    border-left: 1px dashed var(--edge);
  }
}
</style>
