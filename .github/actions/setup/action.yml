name: Set up
description: Installs Node, the dependencies and, on Linux, the desktop that the tests need

inputs:
  desktop:
    description: Whether to install the system packages
    default: 'true'

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm
    - run: npm ci
      shell: bash
    - if: runner.os == 'Linux' && inputs.desktop == 'true'
      # Ubuntu keeps user namespaces, which Chromium's sandbox needs, from programs that have no AppArmor profile.
      run: |
        sudo "$(command -v node)" --import tsx scripts/install-system-packages.ts
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash
