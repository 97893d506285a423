<template>
  <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
    <path
      fill="var(--accent)"
      d="M2 3h4.5v3.5h3.25V3h4.5v3.5h3.25V3H22v7.5L19.5 13v9H15v-4.5a3 3 0 0 0-6 0V22H4.5v-9L2 10.5z"
    />
  </svg>
</template>
