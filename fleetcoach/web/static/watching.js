// The controls of a game between two players.

export const PACES = { Slow: 1200, Brisk: 350, Fast: 0 };

export function watchControls({ ui, liking, step, redraw }) {
  const set = (target, changes) => () => {
    Object.assign(target, changes);
    redraw();
  };
  const auto = Boolean(ui.auto);
  const pace = (label) => ({
    label,
    pressed: liking.pace === label,
    run: set(liking, { pace: label }),
  });
  const buttons = [
    { label: "Step", key: "n", primary: true, repeats: true, run: step },
    { label: "Auto-play", key: "a", pressed: auto, run: set(ui, { auto: !auto }) },
  ];
  return [{ buttons }, { title: "Pace", buttons: Object.keys(PACES).map(pace) }];
}
