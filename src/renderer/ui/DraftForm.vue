<script setup lang="ts">
import { provideDraft } from './editing'

defineEmits<{ submit: [] }>()
provideDraft()
</script>

<template>
  <form @submit.prevent="$emit('submit')"><slot /></form>
</template>
