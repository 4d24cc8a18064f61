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
        # On Linux the container counts, not the runner: it is Ubuntu 22.04, with glibc 2.35.
        include:
          - { runner: ubuntu-24.04, container: "buildpack-deps:jammy" }
          - { runner: ubuntu-24.04-arm, container: "buildpack-deps:jammy" }
          - { runner: windows-2022 }
          - { runner: macos-15 }
          - { runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      # uv's own Pythons have libraries built in, whose licences the build could not trace.
      UV_PYTHON_PREFERENCE: only-system
      UV_PYTHON: "3.12"
      CONSTRAINTS: tools/standalone/constraints.txt
      # Without it, PyInstaller only warns when it can't sign the macOS app.
      PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends libegl1 libgl1 libglu1-mesa
          # The runner's own cache has Pythons that need a newer glibc.
          echo "AGENT_TOOLSDIRECTORY=/opt/hostedtoolcache-for-the-container" >>"$GITHUB_ENV"
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - name: Install the pinned versions
        run: |
          python -m pip install --constraint "$CONSTRAINTS" uv
          uv venv
          uv pip install --python .venv --constraints "$CONSTRAINTS" --build-constraints "$CONSTRAINTS" \
            --editable . --group dev --group standalone
      - name: Check that the tag is the project's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - name: Build
        run: uv run --no-sync -m tools.standalone
      - name: Try the build, with no display
        run: BOMBER_ZIP=$(echo dist/*.zip) uv run --no-sync pytest tests/standalone/test_{commands,contents,released}.py
      - name: Verify the app's signature, as it comes out of the zip
        if: runner.os == 'macOS'
        run: |
          ditto -x -k dist/*.zip "$RUNNER_TEMP/unpacked"
          codesign --verify --deep --strict --verbose=2 "$RUNNER_TEMP/unpacked/Bomber/Bomber.app"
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
