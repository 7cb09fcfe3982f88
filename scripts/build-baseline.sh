#!/usr/bin/env bash
# Builds a commit in .cache/baseline, for the benchmarks that compare with it. Usage: build-baseline.sh COMMIT
set -euo pipefail

directory=.cache/baseline
[ "$(cat $directory/commit 2>/dev/null)" = "$1" ] && exit 0
rm -rf $directory && mkdir -p $directory
git archive "$1" | tar -x -C $directory
make -C $directory build
echo "$1" >$directory/commit
