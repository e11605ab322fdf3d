#!/bin/sh
# The pages' code passes tsc, eslint and prettier
. .ci/common.sh

install_web_packages web
PATH=$PWD/web/node_modules/.bin:$PATH
tsc --project web
eslint --config web/eslint.config.js web bench/studio.mjs
prettier --log-level warn --config web/.prettierrc.json --ignore-path web/.prettierignore \
    --check web bench/studio.mjs
