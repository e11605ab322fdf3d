/* Outlines in a box of 24. */
export const ICONS = {
  logo: "M14.5 2.3A10 10 0 1 1 9.5 2.3M6.2 13.5a6 6 0 1 1 2.8 3.7M12 11a1 1 0 1 0 .01 0",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  add: "M12 5v14M5 12h14",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  check: "M4 13l5 5L20 7",
  reading: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
  paint: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM8 11l7 7M13 20h7",
  turn: "M20 5v5h-5M19.4 10a8 8 0 1 0-.4 5.5",
  play: "M7 4l13 8-13 8z",
  text: "M6 3h8l5 5v13H6zM10 12h5M10 16h5",
  pick: "M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M15 8l3-4 2 2-4 3",
};
