# shellcheck shell=bash
# Where serbench has no word to offer, files are.
_serbench() {
  mapfile -t COMPREPLY < <("$1" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _serbench serbench
