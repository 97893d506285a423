import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect } from 'vue';
import { judgeAttack } from '@shared/rules/attack';
import type { MeleeRuling } from '@shared/rules/robogear/melee';
import type { ShotRuling } from '@shared/rules/robogear/shot';
import { sight } from '@shared/table/sight/sight';
import { attempt } from '@renderer/referee/attempt';
import { weaponIn } from '@renderer/referee/weaponOptions';
import { useDocument } from '@renderer/document/document';
import { useTools } from '../tools/toolStore';
import { fireOf } from '../section/fire';
import { useSection } from '../section/store';

/** The shot that is being tried. */
export const useTriedShot = defineStore('triedShot', () => {
  const document = useDocument();
  const shooterId = shallowRef<string>();
  const targetId = shallowRef<string>();
  /** The unit under the pointer stands in until a target is clicked. */
  const hoveredId = shallowRef<string>();
  const chosenWeapon = shallowRef<string>();
  const moved = shallowRef(0);
  const single = shallowRef(false);
  const ran = shallowRef(false);

  const shooter = computed(() => document.world.figures.get(shooterId.value ?? ''));
  const target = computed(() => {
    const figure = document.world.figures.get(targetId.value ?? hoveredId.value ?? '');
    return figure === shooter.value ? undefined : figure;
  });
  const weapon = computed(() => weaponIn(shooter.value?.profile, chosenWeapon.value));

  const rulings = computed(() => {
    if (!shooter.value || !target.value) return undefined;
    const { world } = document;
    const pair = { unit: shooter.value.id, target: target.value.id };
    const how = {
      moved: moved.value,
      single: single.value,
      ran: ran.value && shooter.value.traits.runs,
    };
    const id = weapon.value;
    const blows = attempt(() => judgeAttack(world, { ...pair, attack: 'melee' }).ruling as MeleeRuling).answer;
    return {
      sight: sight(world, pair),
      shot:
        id === undefined
          ? undefined
          : attempt(() => judgeAttack(world, { ...pair, ...how, attack: 'shot', weapon: id }).ruling as ShotRuling),
      melee: blows?.legal ? blows : undefined,
    };
  });

  const [section, tools] = [useSection(), useTools()];
  watchEffect(() => {
    section.fire = tools.active === 'try-shot' && rulings.value ? fireOf(rulings.value.sight.marks) : undefined;
  });

  function aim(shooting?: string, aimedAt?: string): void {
    [shooterId.value, targetId.value] = [shooting, aimedAt];
  }

  return { shooter, target, targetId, hoveredId, weapon, chosenWeapon, moved, single, ran, rulings, aim };
});
