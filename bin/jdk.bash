# Sourced by the scripts in this folder. Sets tenon_jdk to the home of a JDK 25, or ends the script with one line.

is_jdk_25() {
    local line
    [[ -r $1/release && -x $1/bin/javac ]] || return 1
    while read -r line; do
        [[ $line == 'JAVA_VERSION="25'[.\"-]* ]] && tenon_jdk=$1 && return 0
    done < "$1/release"
    return 1
}

find_jdk_25() {
    local folder folders
    is_jdk_25 "${JAVA_HOME-}" && return 0
    IFS=: read -ra folders <<< "${PATH-}"
    for folder in "${folders[@]}"; do
        [[ -x $folder/java ]] || continue
        folder=$(readlink -f "$folder/java")
        is_jdk_25 "${folder%/bin/java}" && return 0
        break
    done
    for folder in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* ~/.jdks/* \
        ~/.sdkman/candidates/java/*; do
        is_jdk_25 "$folder" && return 0
    done
    return 1
}

find_jdk_25 || {
    echo "Error: Tenon needs JDK 25, and found none in JAVA_HOME, on PATH or under /usr/lib/jvm; set JAVA_HOME" >&2
    exit 1
}
