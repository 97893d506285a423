<script setup lang="ts">
import type { About } from '@shared/bridge/shell';
import { commonText } from '@shared/locale/controls';
import { aboutText, fileActionText } from '@shared/locale/files';
import { boot, shell } from '@renderer/platform/bridge';
import LogoMark from '@renderer/ui/kit/LogoMark.vue';
import { t } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import UiDialog from '@renderer/ui/kit/UiDialog.vue';

defineProps<{ about: About }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog :title="fileActionText.about" @close="$emit('close')">
    <div class="heading row">
      <LogoMark class="logo" />
      <div>
        <p class="name">Parapet</p>
        <p class="muted">{{ t(aboutText.version, { version: boot.version, electron: about.electron }) }}</p>
      </div>
    </div>
    <p>{{ t(aboutText.summary) }}</p>
    <p class="muted">{{ t(aboutText.licence) }}</p>
    <div class="notice">
      <p class="small muted">{{ t(aboutText.dataFolder) }}</p>
      <p class="path">{{ about.dataFolder }}</p>
    </div>
    <template #footer>
      <UiButton :label="fileActionText.showLog" @click="shell.call.showLog()" />
      <UiButton data-autofocus variant="primary" :label="commonText.ok" @click="$emit('close')" />
    </template>
  </UiDialog>
</template>

<style scoped>
.heading {
  gap: 14px;
}

.logo {
  width: 52px;
  height: 52px;
}

.name {
  font-size: 20px;
  font-weight: 600;
}

.path {
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
