# Sourced by bin/tenon. Keeps the host's AOT cache: Tenon's own classes, loaded and linked ahead of time.
# Tenon runs without it, so every failure here is silent. TENON_CACHE names its folder, or is "off".

# Sets tenon_cache to the file for this JDK, build and flags. Fails unless the folder is the user's alone.
locate_cache() {
    local folder=${TENON_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tenon} facts key
    [[ $folder != off ]] || return 1
    [[ -d $folder ]] || (umask 077 && mkdir -p "$folder") 2> /dev/null || return 1
    facts=$(stat -L -c '%a %s %.9Y %n' "$folder/." "$tenon_jdk/lib/modules" "$tenon_root/bin/host.flags" \
        "$tenon_target"/lib/* 2> /dev/null)
    [[ -O $folder && $facts == 7[015][015]\ * ]] || return 1
    key=$(cksum <<< "${facts#*$'\n'} ${TENON_HOST_FLAGS-}")
    tenon_cache=$folder/${key// /-}.aot
}

# A cache that is newer than its seal has been damaged, and is made again. The host's checksum catches any other damage.
use_or_train_cache() {
    if [[ -s $tenon_cache && -e $tenon_cache.seal && ! $tenon_cache -nt $tenon_cache.seal ]]; then
        tenon_cache_flags=("-XX:AOTCache=$tenon_cache" -XX:+VerifySharedSpaces)
    else
        # Twice forked and in a process group of its own: not the guest's child, and deaf to the terminal.
        (set -m && train_cache &) < /dev/null &> /dev/null
    fi
}

# At most one attempt in ten minutes, so that neither a crowd of runs nor a lasting failure eats the machine.
train_cache() (
    umask 077
    work=$tenon_cache.work
    find "$work" -maxdepth 0 -mmin +10 -exec rm -rf {} + 2> /dev/null
    mkdir "$work" 2> /dev/null || exit
    # The caller's folder may be gone before this is done.
    tenon_cache=$(readlink -f "$tenon_cache") && work=$tenon_cache.work && cd "$tenon_root" || exit
    echo "Preparing the start-up cache"
    timeout 500 nice "${tenon_host[@]}" "-XX:AOTMode=record" "-XX:AOTConfiguration=$work/recording" \
        "${tenon_main[@]}" "$tenon_root/examples/Hello.java" &> "$work/log" 9>&- &&
        timeout 90 nice "${tenon_host[@]}" "-XX:AOTMode=create" "-XX:AOTConfiguration=$work/recording" \
            "-XX:AOTCache=$work/cache" "${tenon_main[@]}" &>> "$work/log" 9>&- &&
        sync "$work/cache" && mv -f "$work/cache" "$tenon_cache" && touch "$tenon_cache.seal" && rm -rf "$work"
    ls -dt "${tenon_cache%/*}"/[0-9]*-[0-9]*.aot{,.work} 2> /dev/null | tail -n +5 | while read -r old; do
        rm -rf "$old" "$old.seal"
    done
)
