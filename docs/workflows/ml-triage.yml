name: ml-triage
on:
  issues:
    types: [opened, edited, reopened, labeled, unlabeled]
  issue_comment:
    types: [created, edited, deleted]

permissions:
  contents: read
  issues: write

# One run at a time for each issue is what keeps the reply single.
concurrency:
  group: ml-triage-${{ github.event.issue.number }}

jobs:
  triage:
    if: ${{ !github.event.issue.pull_request }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/ml-triage@COMMIT
