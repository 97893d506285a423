<script setup lang="ts">
import type { TextTable } from '@shared/rules/reference/tables';
import { t } from '../i18n';

defineProps<{ rows: TextTable }>();
</script>

<template>
  <table class="data-table">
    <thead>
      <tr>
        <th v-for="(cell, column) in rows[0]" :key="column" scope="col">{{ t(cell) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="([head = '', ...cells], row) in rows.slice(1)" :key="row">
        <th scope="row">{{ t(head) }}</th>
        <td v-for="(cell, column) in cells" :key="column">{{ t(cell) }}</td>
      </tr>
    </tbody>
  </table>
</template>
