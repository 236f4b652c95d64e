# Completion for ponnuki and ponnuki-lab. Options and their values come from --help.
_ponnuki() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
  if [[ $1 == *ponnuki-lab && $COMP_CWORD -eq 1 ]]; then
    words=$("$1" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p')
  else
    if [[ $1 == *ponnuki-lab ]]; then
      help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    else
      help=$("$1" --help)
    fi
    case $previous in
      --rules) words="chinese japanese korean aga ing new-zealand tromp-taylor punigo" ;;
      --level) words="$(seq 10) auto full" ;;
      --rank) words="$(seq -f %gk 25 -1 1) 1d 2d 3d auto full" ;;
      --mode) words=gtp ;;
      --log-level) words="trace debug info warning error critical off" ;;
      --[a-z]*) words=$(awk -v option="$previous" '$1 == option && $2 ~ /\|/ { print $2 }' <<<"$help" | tr '|' ' ') ;;
    esac
    if [[ $word != -* && $previous =~ ^(-l|--infile|--review)$ ]]; then
      compopt -o filenames
      mapfile -t COMPREPLY < <(compgen -d -- "$word"; compgen -f -- "$word" | grep -iE '\.(sgf|gib|ngf|ug[fi])$')
      return
    fi
    [[ $word == -* ]] && words=$(grep -oE -- '--[a-z][a-z-]+' <<<"$help" | sort -u)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _ponnuki ponnuki ponnuki-gnugo ponnuki-lab
