package vm.natives.bridge;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one native crosses the bridge: an entry of {@link BridgeList}, parsed.
 *
 * @param isSetUp whether it only prepares a C library, which the host's class does for itself
 * @param arguments the roles of its first arguments, counting the receiver
 */
record Crossing(boolean isSetUp, List<Role> arguments, Role result) {
    /** Null if the native is not listed. */
    static @Nullable Crossing find(String className, String methodName) {
        for (String entry : entries(className)) {
            if (nameOf(entry).equals(methodName)) {
                return parse(entry);
            }
        }
        return null;
    }

    static String[] entries(String className) {
        return BridgeList.nativesOf(className).replace('\n', ' ').split(" ");
    }

    static String nameOf(String entry) {
        int end = 0;
        while (end < entry.length() && Character.isJavaIdentifierPart(entry.charAt(end))) {
            end++;
        }
        return entry.substring(0, end);
    }

    Role argument(int index) {
        return index < arguments.size() ? arguments.get(index) : Role.VALUE;
    }

    private static Crossing parse(String entry) {
        List<Role> arguments = new ArrayList<>();
        int open = entry.indexOf('(');
        if (open >= 0) {
            for (String word : entry.substring(open + 1, entry.indexOf(')')).split(",", -1)) {
                arguments.add(Role.of(word));
            }
        }
        int colon = entry.indexOf(':');
        return new Crossing(
                entry.endsWith("!"), arguments, colon < 0 ? Role.VALUE : Role.of(entry.substring(colon + 1)));
    }
}
