import type {Problem} from "./calls.ts";

/** An error of the library's, whose message is meant for the designer. */
export class Failure extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}
