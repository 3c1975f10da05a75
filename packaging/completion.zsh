#compdef anoa
# Completion of anoa for zsh. It reads the commands and options from --help.

local program=$words[1]
local -a subcommands
subcommands=(${(f)"$($program --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\)  */\1:/p')"})

if (( CURRENT > 2 )) && [[ $words[2] == exec ]]; then
  local own=2
  [[ $words[3] == -- ]] && own=3
  shift $own words
  (( CURRENT -= own ))
  _normal
elif [[ $PREFIX == -* ]]; then
  local -a subcommand flags
  (( CURRENT > 2 && ${subcommands[(I)${(b)words[2]}:*]} )) && subcommand=($words[2])
  flags=(${(f)"$($program $subcommand --help |
    sed -n 's/^  ....\(--[a-z-]*\)[^ ]* *\(.*\)/\1:\2/p')"})
  _describe -t options option flags
else
  (( CURRENT == 2 )) && _describe -t commands command subcommands
  _files
fi
