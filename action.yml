name: ringproof
description: Finds the solutions of a rotating maze that nobody meant, and annotates the puzzle file

inputs:
  puzzles:
    description: Puzzle files or folders, one on each line
    default: .
  engine:
    description: auto, both, raster or graph
    default: auto
  strict:
    description: "If true, a doubt about the art also fails a puzzle that says `ringproof: 1`"
    default: "false"
  baseline:
    description: An earlier JSON report, if only what is new since should fail
    default: ""
  junit:
    description: Where to write a JUnit report, if one is wanted
    default: ""
  sarif:
    description: Where to write a SARIF report, if one is wanted
    default: ""

runs:
  using: composite
  steps:
    - name: Verify the puzzles
      shell: bash
      # An input that was expanded inside the script would be run as code.
      env:
        PUZZLES: ${{ inputs.puzzles }}
        ENGINE: ${{ inputs.engine }}
        STRICT: ${{ inputs.strict }}
        BASELINE: ${{ inputs.baseline }}
        JUNIT: ${{ inputs.junit }}
        SARIF: ${{ inputs.sarif }}
      run: |
        annotations=$(mktemp "$RUNNER_TEMP/ringproof.XXXXXXXXXXXX")
        arguments=(--engine "$ENGINE" --report "github=$annotations")
        case $STRICT in
          true | True | TRUE) arguments+=(--strict) ;;
          false | False | FALSE | "") ;;
          *) echo "The input strict must be true or false" >&2; exit 2 ;;
        esac
        [ -z "$BASELINE" ] || arguments+=("--baseline=$BASELINE")
        [ -z "$JUNIT" ] || arguments+=(--report "junit=$JUNIT")
        [ -z "$SARIF" ] || arguments+=(--report "sarif=$SARIF")
        arguments+=(--)
        while IFS= read -r puzzle; do
          [ -z "$puzzle" ] || arguments+=("$puzzle")
        done <<<"$PUZZLES"

        # While the text report is printed, no name in it can pass for a workflow command.
        token=${annotations##*.}
        echo "::stop-commands::$token"
        status=0
        "$GITHUB_ACTION_PATH/run" verify "${arguments[@]}" 2>&1 || status=$?
        echo "::$token::"
        cat "$annotations"
        exit "$status"
