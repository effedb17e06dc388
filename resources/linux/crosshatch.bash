# shellcheck shell=bash
# Bash completion for crosshatch. Subcommands and options come from the program's own --help.

_crosshatch() {
    local program=$1 current=$2 previous=$3 words='' offer_files=false
    case $previous in
    --to) words='sdm sdk ss' ;;
    --order) words='naked-first hidden-first natural' ;;
    --path) words='easiest fewest' ;;
    --scale) words='time se' ;;
    --level) words='easy medium hard expert extreme' ;;
    --symmetry) words='none rotate180' ;;
    --per-page) words='1 2 4 6' ;;
    --technique)
        words=$(LC_ALL=C LANGUAGE=en "$program" hints --technique '?' 2>&1 </dev/null |
            sed -n 's/ or / /; s/[,.]//g; s/.* from //p')
        ;;
    --threads | --count | --clues | --minutes | --seed) ;;
    *)
        if [[ $current == -* ]] && ((COMP_CWORD == 1)); then
            words='--help --version'
        elif [[ $current == -* ]]; then
            words=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+' | sort -u)
        else
            offer_files=true
            ((COMP_CWORD > 1)) || words='solve steps convert rate hints why verify check generate print'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    if $offer_files; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    fi
}

complete -o filenames -F _crosshatch crosshatch
