/* Both readings of a doubt, side by side, to choose from. */
import {button, html, remark} from "../../viewer/dom.js";
import type {Doubt} from "../../viewer/types";
import {keyOf} from "../../viewer/words.js";
import {Failure} from "../engine/failure.ts";
import {ask} from "../notices.ts";
import {newPicture, withPictures, type Project} from "../project.ts";
import type {Session} from "../session.ts";

/**
 * Once the other reading is the file's own, the first may come back as a doubt. That is the same
 * question, so it is accepted; any other stays to be seen.
 */
async function takeOther(session: Session, project: Project, doubt: Doubt, isSolved: boolean) {
  const {checker} = session;
  const known = session.checked?.puzzle.doubts.map(({id}) => id);
  const {text, masks} = await checker.call(project, "settle", {id: doubt.id, other: true});
  const next = withPictures(
    {...project, text},
    masks.map(({name, bytes}) => [name, newPicture(bytes)]),
  );
  const {state} = doubt;
  const opened = await checker.call(next, "open", {});
  if (
    opened.problem ||
    (state && (await checker.call(next, "look", {state})).decision.solved !== isSolved)
  ) {
    const message = "no setting gives just that reading. Paint over the place, or change the art";
    throw new Failure({kind: "other", message});
  }
  const mirrored = (await session.verify(next)).puzzle.doubts.find(
    other =>
      String(other.state) === String(state) &&
      (other.cause === doubt.cause ||
        (masks.length > 0 && other.cause === "mask" && !known?.includes(other.id))),
  );
  return mirrored
    ? {...next, text: (await checker.call(next, "settle", {id: mirrored.id, other: false})).text}
    : next;
}

function canvasOf(picture: ImageData) {
  const canvas = html("canvas", {width: picture.width, height: picture.height});
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas;
}

export async function compareReadings(session: Session, doubt: Doubt) {
  const {project, checker} = session;
  const {id, state, message} = doubt;
  const readings = await session.wait("Drawing both readings", checker, () =>
    checker.call(project, "readings", {id}),
  );
  if (!readings) return;
  const isOther = await ask<boolean>("Which is your maze?", answer => [
    remark(message, "plain"),
    html(
      "div",
      {class: "readings"},
      ...readings.map(({picture, solved}, i) =>
        html(
          "figure",
          {},
          canvasOf(picture),
          html(
            "figcaption",
            {},
            html("b", {}, i === 0 ? "As it was read" : "Read the other way"),
            state && `: [${keyOf(state)}] is ${solved ? "" : "not "}solved`,
          ),
          button("This one is right", () => answer(i === 1), {
            id: `reading-${i}`,
            class: "primary",
          }),
        ),
      ),
    ),
    remark("Purple is wall in only one of the two. Blue is where the walker can get to."),
  ]);
  if (isOther === undefined) return;
  await session.edit("Settle a doubt", async now => {
    const settle = async () =>
      isOther
        ? takeOther(session, now, doubt, readings[1].solved)
        : {...now, text: (await checker.call(now, "settle", {id, other: false})).text};
    return (now === project && (await session.wait("Settling the doubt", checker, settle))) || now;
  });
}
