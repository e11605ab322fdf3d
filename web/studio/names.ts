/* Finds the file that a puzzle means. A browser is seldom told the folder of a file, so a name that
 * ends in the same way will do. */

function partsOf(path: string) {
  return path.normalize().toLowerCase().split("/").reverse();
}

function sharedParts(a: string, b: string) {
  const [these, those] = [partsOf(a), partsOf(b)];
  const differs = these.findIndex((part, i) => part !== those[i]);
  return differs < 0 ? these.length : differs;
}

/** Undefined if none fits, or if two fit equally well. */
export function findName(names: Iterable<string>, path: string): string | undefined {
  const scored = [...names]
    .map(name => ({name, score: name === path ? Infinity : sharedParts(name, path)}))
    .filter(({score}) => score > 0)
    .sort((a, b) => b.score - a.score);
  return scored.length > 1 && scored[0].score === scored[1].score ? undefined : scored[0]?.name;
}

/** By path. No file stands for two pictures, as inner/wall.png and outer/wall.png. */
export function matchNames(names: Iterable<string>, paths: string[]): Map<string, string> {
  const all = [...names];
  return new Map(
    paths.flatMap(path => {
      const name = findName(all, path);
      return name !== undefined && findName(new Set(paths), name) === path ? [[path, name]] : [];
    }),
  );
}

export function folderOf(path: string) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function stemOf(path: string) {
  return path.slice(folderOf(path).length).replace(/\.[^.]*$/, "");
}
