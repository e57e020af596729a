package vm.launcher;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list of paths with separators between them, in which an entry such as {@code lib/*} stands for a folder's jars. */
final class PathList {
    private PathList() {}

    /** The list with each wildcard replaced by its jars, in the order of their names. */
    static String expand(String list) {
        List<String> entries = new ArrayList<>();
        for (String entry : list.split(File.pathSeparator, -1)) {
            List<String> jars = jarsOf(entry);
            entries.addAll(jars.isEmpty() ? List.of(entry) : jars);
        }
        return String.join(File.pathSeparator, entries);
    }

    /** The entries that are not empty, wildcards replaced. */
    static List<Path> paths(String list) {
        List<Path> paths = new ArrayList<>();
        for (String entry : expand(list).split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                paths.add(Path.of(entry));
            }
        }
        return paths;
    }

    private static List<String> jarsOf(String entry) {
        boolean wildcard = entry.equals("*") || entry.endsWith(File.separator + "*");
        if (!wildcard || new File(entry).exists()) {
            return List.of();
        }
        String folder = entry.substring(0, entry.length() - 1);
        String[] names = new File(folder.isEmpty() ? "." : folder).list();
        List<String> jars = new ArrayList<>();
        if (names != null) {
            Arrays.sort(names);
            for (String name : names) {
                if ((name.endsWith(".jar") || name.endsWith(".JAR")) && !name.contains(File.pathSeparator)) {
                    jars.add(folder + name);
                }
            }
        }
        return jars;
    }
}
