#!/usr/bin/env bash
exec "$(dirname "$(realpath "$0")")/../serbench" comply "$@"
