<script setup lang="ts">
import { dialogs } from '@renderer/ui/dialogs';
</script>

<template>
  <component
    :is="dialog.component"
    v-for="dialog in dialogs"
    :key="dialog.key"
    v-bind="dialog.props"
    @close="dialog.close"
  />
</template>
