import { useSettings } from './settings';

export default function applySettings(): void {
  useSettings();
}
