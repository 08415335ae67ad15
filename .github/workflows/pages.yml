name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/game-world
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - name: Use the Rust that the lints are written for
        run: |
          rustup toolchain install 1.96.0 --profile default
          rustup default 1.96.0
      - name: Work out the site's address, unless it is given
        env:
          GIVEN: ${{ vars.SITE_URL }}
        run: |
          repository="${GITHUB_REPOSITORY#*/}"
          host="${GITHUB_REPOSITORY_OWNER,,}.github.io"
          if [ -n "$GIVEN" ]; then
            echo "SITE_URL=$GIVEN"
          elif grep -qE "^ *site_url *= *[\"'] *[^\"' ]" site.toml; then
            echo "SITE_URL="
          elif [ "${repository,,}" = "$host" ]; then
            echo "SITE_URL=https://$host"
          else
            echo "SITE_URL=https://$host/$repository"
          fi >> "$GITHUB_ENV"
      - name: Test, which also builds dist/
        run: scripts/test release
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # Reports on WebKit and Firefox. Publishing does not wait for it.
  engines:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache/restore@v5
        with:
          path: |
            ~/.cache/game-world
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - run: |
          rustup toolchain install 1.96.0 --profile minimal
          rustup default 1.96.0
          scripts/test engines

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
