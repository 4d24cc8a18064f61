name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest of each, since a build may not run on a system older than the one that made it.
        runner: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      # uv's own Pythons have libraries built in, whose licences the build could not trace.
      UV_PYTHON_PREFERENCE: only-system
      UV_PYTHON: "3.12"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - name: Build
        run: uv run --group standalone -m tools.standalone
      - name: Try the build, with no display
        run: BOMBER_ZIP=$(echo dist/*.zip) uv run pytest tests/standalone/test_commands.py tests/standalone/test_contents.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.zip
          compression-level: 0
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the zips to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          zips=(bomber-*.zip)
          version=$(cut -d- -f2 <<<"${zips[0]}")
          if ! is_draft=$(gh release view "v$version" --json isDraft --jq .isDraft); then
            gh release create "v$version" "${zips[@]}" --draft --target "$GITHUB_SHA" --title "Bomber $version" --notes ""
          elif [ "$is_draft" = true ]; then
            gh release upload "v$version" "${zips[@]}" --clobber
          else
            echo "::error::Bomber $version is published already, and its zips stay as they are."
            exit 1
          fi
