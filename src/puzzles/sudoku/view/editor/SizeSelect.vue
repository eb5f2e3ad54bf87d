<script setup lang="ts">
import SelectField from '../../../../renderer/kit/ui/SelectField.vue';
import { useText } from '../../../../renderer/kit/use-text';
import { SIDES, type Side } from '../../grid';
import { editorText } from './text';

const model = defineModel<Side>({ required: true });

const t = useText(editorText);
</script>

<template>
  <SelectField v-model="model" :label="t.size" :options="SIDES" :name-of="(n) => `${n}×${n}`" />
</template>
