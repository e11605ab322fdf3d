- id: ringproof
  name: ringproof
  description: Finds the solutions of a rotating maze that nobody meant
  entry: ringproof verify
  language: system
  # A puzzle or a picture may have any name, and a picture does not say which puzzles use it. So
  # every commit has all under `args` checked.
  always_run: true
  pass_filenames: false
  args: [.]
