name: bestplay gate
description: Fail if a guessing strategy needs more guesses than its baseline says

branding:
  icon: target
  color: blue

inputs:
  baseline:
    description: The baseline that `bestplay check --update` wrote
    default: bench-results/baseline.csv
  games:
    description: Check only these games, one a line. A bot plays bulls:4x10 unless they are given
  strategies:
    description: Check only these strategies, one a line
  bots:
    description: Programs to check, each as NAME=COMMAND on a line; they run without a shell
  deterministic:
    description: The bots that ignore the seed, one a line
  saved:
    description: Saved strategies, each as NAME=FILE on a line
  words:
    description: Word lists, each as NAME=SECRETS[,GUESSES] on a line
  tolerance:
    description: How much higher a mean may be
  significance:
    description: Fail a strategy that uses the seed only if it is worse at this level, such as 0.01
  bot-timeout:
    description: The seconds that a bot has for each guess
  version:
    description: The release to install, such as v0.2.0. By default, that of this action
  token:
    description: The token with which the release is downloaded
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    # Inputs reach the scripts as variables, never as part of their text.
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action/install.sh"'
      env:
        INPUT_VERSION: ${{ inputs.version }}
        ACTION_REPOSITORY: ${{ github.action_repository || github.repository }}
        GH_TOKEN: ${{ inputs.token }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action/check.sh"'
      env:
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_GAMES: ${{ inputs.games }}
        INPUT_STRATEGIES: ${{ inputs.strategies }}
        INPUT_BOTS: ${{ inputs.bots }}
        INPUT_DETERMINISTIC: ${{ inputs.deterministic }}
        INPUT_SAVED: ${{ inputs.saved }}
        INPUT_WORDS: ${{ inputs.words }}
        INPUT_TOLERANCE: ${{ inputs.tolerance }}
        INPUT_SIGNIFICANCE: ${{ inputs.significance }}
        INPUT_BOT_TIMEOUT: ${{ inputs.bot-timeout }}
