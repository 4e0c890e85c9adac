# Gates a pull request on the release suite, in four shards. It expects driftbench among the dev dependencies, and
# driftbench.yaml and driftbench-baseline.json.gz in the repository.
name: character
on: pull_request
permissions:
  contents: read
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: actions/cache@v4
        with:
          path: ~/.cache/driftbench
          key: driftbench-${{ hashFiles('driftbench.yaml', 'package-lock.json') }}
      - run: npm ci
      # A limit is meant for the whole run, so a shard stops the job only for an outage, which is exit code 2.
      - run: npx driftbench run --baseline driftbench-baseline.json.gz --shard ${{ matrix.shard }}/4 --out shard || test $? -ne 2
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
  verdict:
    needs: shard
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: actions/cache@v4
        with:
          path: ~/.cache/driftbench
          key: driftbench-verdict-${{ hashFiles('driftbench.yaml', 'package-lock.json', 'driftbench-baseline.json.gz') }}
      - run: npm ci
      - uses: actions/download-artifact@v4
        with: { pattern: shard-*, path: shards }
      - run: npx driftbench merge shards --out run --baseline driftbench-baseline.json.gz --html report.html --markdown verdict.md --junit junit.xml
      - if: always()
        run: cat verdict.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: |
            report.html
            junit.xml
