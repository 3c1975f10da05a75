# shellcheck shell=bash
# Completion of anoa for bash. It reads the commands, options and variables from --help.

_anoa() {
  local program=$1 word=$2 previous=$3 commands command='' choices
  commands=$("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    command=${COMP_WORDS[1]}
  fi
  if [[ $previous == -[DF] ]]; then
    choices=$("$program" --help | sed -n '/^Variables/,$s/^  \([a-z._-]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" ${command:+"$command"} --help | sed -n 's/^  ....\(--[a-z-]*\).*/\1/p')
  elif [[ $command == exec ]]; then
    choices=$(compgen -c -- "$word")
  elif ((COMP_CWORD == 1)); then
    mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word"; compgen -f -- "$word")
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word")
}

complete -o default -o filenames -F _anoa anoa
