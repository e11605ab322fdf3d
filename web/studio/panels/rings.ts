/* The fields for the rings' positions. */
import {button, html, remark} from "../../viewer/dom.js";
import {baseName, ringLabel} from "../../viewer/words.js";
import type {Setup} from "../engine/calls.ts";
import {notify} from "../notices.ts";
import type {Session} from "../session.ts";
import {labelled, numberField} from "./panel.ts";

/** All its rings are cut from one picture. */
export function isFlat({exact, parts}: Setup) {
  return !exact && parts.every(({image}) => image === null);
}

export function positionFields(session: Session, setup: Setup) {
  const {rings, parts} = setup;
  const fields = rings.map(({positions, name}, ring) => {
    const image = parts[ring].image;
    const label = `${ringLabel(rings, ring)}${image && name === null ? ` (${baseName(image)})` : ""}`;
    if (positions === "free") return remark(`${label} turns to any angle.`);
    const set = async (count: number) => {
      const rounds = count % positions !== 0 && session.checked?.puzzle.intended !== "0";
      if (
        (await session.editText("Set positions", "positions", {ring, positions: count})) &&
        rounds
      )
        notify(
          "The states that you marked have moved to the nearest of the new positions. Undo puts them back.",
          "plain",
        );
    };
    return labelled(label, numberField(`positions-${ring}`, positions, {min: 1, max: 3600}, set));
  });
  const recut = (by: number) => () =>
    session.editText("Cut the rings", "recut", {rings: rings.length + by});
  const counting = html(
    "div",
    {class: "row"},
    button("Cut into more rings", recut(1), {id: "more-rings"}),
    button("Fewer", recut(-1), {id: "fewer-rings", disabled: rings.length === 1}),
  );
  return [...fields, isFlat(setup) && counting];
}
