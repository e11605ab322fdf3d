- id: ringproof
  name: ringproof
  description: Finds the solutions of a rotating maze that nobody meant
  entry: ringproof verify
  language: system
  # A changed picture does not say which puzzles use it, so all under `args` are checked.
  files: (?i)\.(ya?ml|png|jpe?g|bmp|tga|gif)$
  pass_filenames: false
  args: [.]
