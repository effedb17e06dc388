# shellcheck shell=bash
# Sourced by the scripts that try Crosshatch on other systems.
# shellcheck source=app/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../app/setup.sh"
# shellcheck source=tests/support/environment.sh
source "$root/tests/support/environment.sh"

# What takes long to fetch or to build is kept here, outside the checkout.
# shellcheck disable=SC2034 # These are for the scripts that source this one.
{
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/crosshatch
    puzzle=004006079000000602056092300078061030509000406020540890007410920105000000840600100
    solution=284136579913754682756892341478961235539287416621543897367415928195328764842679153
}

# expect WHAT ACTUAL PART ends the script unless ACTUAL holds PART.
expect() {
    [[ $2 == *"$3"* ]] || { echo "$1: expected '$3' in '$2'" && exit 1; }
    echo "$1: good"
}

# await WHAT COMMAND... tries the command until it succeeds, for up to a minute.
await() {
    local tries
    for ((tries = 0; tries < 300; ++tries)); do
        "${@:2}" >/dev/null 2>&1 && echo "$1: good" && return
        sleep 0.2
    done
    echo "$1: never happened" && exit 1
}

# Goes to a new folder that is also the home. It is removed at the end, and all that was started is ended.
enter_scratch_folder() {
    install_packages fontconfig
    scratch=$(mktemp -d)
    started=()
    at_end=(true)
    trap '"${at_end[@]}" || true; kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
    pin_environment "$scratch"
}

in_background() {
    "$@" >>"$scratch/log" 2>&1 &
    started+=($!)
}

start_x_server() {
    in_background Xvfb -displayfd 3 -screen 0 1280x860x24 3>"$scratch/display"
    await "An X server" test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

# shows CLUES COMMAND... has the command write a screenshot, and reads the clues back from it.
shows() {
    "${@:2}" "$scratch/screen.png" && [[ $("$build/bin/crosshatch" convert "$scratch/screen.png") == "$1" ]]
}
