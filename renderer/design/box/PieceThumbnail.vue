<script setup lang="ts">
import { computed } from 'vue';
import type { Piece } from '@shared/box/types';
import SvgPicture from '@renderer/ui/kit/SvgPicture.vue';

defineProps<{ piece: Piece }>();
</script>
