# shellcheck shell=bash
# Sourced by scripts that run the real program. environment.h does the same for the test programs.

test_fonts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/fonts.conf

# pin_environment FOLDER makes the empty folder the home, and replaces the desktop's fonts, locale, time
# zone and settings with the tests' own. It leaves no display, and no choice of Qt's platform.
pin_environment() {
    local name
    for name in $(compgen -e); do
        case $name in
        *PLUGIN_PATH) ;; # Some installations of Qt find their plug-ins only by such a path.
        QT_* | LC_* | LANG* | XDG_* | FONTCONFIG_* | FC_* | FREETYPE_* | KDE_* | GNOME_* | GTK_* | \
            DESKTOP_SESSION* | DBUS_SESSION_* | AT_SPI_* | DISPLAY | WAYLAND_*) unset "$name" ;;
        esac
    done
    export FONTCONFIG_FILE=$test_fonts LC_ALL=C.UTF-8 TZ=UTC HOME=$1 XDG_RUNTIME_DIR=$1
    [[ $(fc-match --format='%{family}') == "DejaVu Sans" ]] || {
        echo "The tests need fc-match and the font DejaVu Sans (fontconfig and fonts-dejavu-core on Debian)." >&2
        return 1
    }
}
