<template>
  <div class="preview-layout">
    <div class="stage"><slot name="preview" /></div>
    <div class="stack scroll controls"><slot /></div>
  </div>
</template>

<style scoped>
.preview-layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 300px;
  gap: 16px;
  min-height: 0;
}
.stage {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: 16px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--sunken);
}
.stage > :deep(*) {
  grid-area: 1 / 1;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
/* Room for the focus ring, which scrolling would clip. */
.controls {
  padding: 3px;
}
</style>
