import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect } from 'vue';
import { attacksOf, judgeAttack } from '@shared/rules/attack';
import { canBeShot, pieceAsTarget } from '@shared/rules/common/onMap';
import { sightBetween } from '@shared/table/sight/sight';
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
  /** What is under the pointer stands in until a target is clicked. */
  const hoveredId = shallowRef<string>();
  const chosenWeapon = shallowRef<string>();
  const moved = shallowRef(0);
  const single = shallowRef(false);
  const ran = shallowRef(false);

  const shooter = computed(() => document.world.figures.get(shooterId.value ?? ''));
  const target = computed(() => {
    const { world } = document;
    const id = targetId.value ?? hoveredId.value ?? '';
    const piece = world.solid(id);
    const figure = piece && canBeShot(piece.terrain) ? pieceAsTarget(world, piece) : world.figures.get(id);
    return figure === shooter.value ? undefined : figure;
  });
  const isAtPiece = computed(() => !!target.value && document.world.solids.has(target.value.id));
  const weapon = computed(() => weaponIn(shooter.value?.profile, chosenWeapon.value));

  /** Its attacks, with the chosen weapon for its shot. The map shows the first. */
  const choices = computed(() => {
    const { profile } = shooter.value ?? {};
    const all = profile ? attempt(() => attacksOf(profile, document.world.options)) : { answer: [] };
    return {
      ...all,
      answer: all.answer?.filter((choice) => choice.attack !== 'shot' || choice.weapon === weapon.value) ?? [],
    };
  });

  const rulings = computed(() => {
    if (!shooter.value || !target.value) return undefined;
    const { world } = document;
    const pair = { unit: shooter.value.id, target: target.value.id };
    const how = { moved: moved.value, single: single.value, ran: ran.value && shooter.value.traits.runs };
    const fitting = choices.value.answer.filter(({ attack }) => attack === 'shot' || !isAtPiece.value);
    const tried = fitting.map(({ attack, weapon }) => ({
      attack,
      ...attempt(() => judgeAttack(world, { ...pair, ...how, attack, weapon })),
    }));
    // A melee or a roar that cannot happen is no news, but a shot or fire is what is being tried.
    const isAimed = (attack: string): boolean => attack === 'shot' || attack === 'fire';
    const attacks = tried.flatMap(({ attack, answer }) =>
      answer && (isAimed(attack) || answer.ruling.legal)
        ? { attack, ruling: answer.ruling, bouts: answer.bouts() }
        : [],
    );
    return {
      sight: sightBetween(world, shooter.value, target.value),
      attacks,
      aimed: attacks.find(({ attack }) => isAimed(attack)),
      fault: choices.value.fault ?? tried.find(({ fault }) => fault)?.fault,
    };
  });

  const [section, tools] = [useSection(), useTools()];
  watchEffect(() => {
    section.fire = tools.active === 'try-shot' && rulings.value ? fireOf(rulings.value.sight.marks) : undefined;
  });

  function aim(shooting?: string, aimedAt?: string): void {
    [shooterId.value, targetId.value] = [shooting, aimedAt];
  }

  return {
    shooter,
    target,
    isAtPiece,
    targetId,
    hoveredId,
    weapon,
    chosenWeapon,
    moved,
    single,
    ran,
    choices,
    rulings,
    aim,
  };
});
