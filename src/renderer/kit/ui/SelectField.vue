<script setup lang="ts" generic="T extends string | number">
import { useId } from 'vue';

/** A labelled choice from a list. The slot goes below it. */
defineProps<{ label: string; options: readonly T[]; nameOf: (option: T) => string; id?: string }>();
const model = defineModel<T>({ required: true });

const ownId = useId();
</script>

<template>
  <div class="field">
    <label :for="id ?? ownId">{{ label }}</label>
    <select :id="id ?? ownId" v-model="model" class="input">
      <option v-for="option in options" :key="option" :value="option">{{ nameOf(option) }}</option>
    </select>
    <slot />
  </div>
</template>
