package vm.loader.source;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import vm.api.loading.BadClassException;

/** Directories and jars that are searched in order. As with {@code java}, entries that cannot be opened are skipped. */
public final class SearchPath implements AutoCloseable {
    /** A directory, if it has no jar. */
    private record Entry(File file, @Nullable JarFile jar) {}

    private final String path;
    private final boolean isClassPath;
    private @Nullable List<Entry> entries;

    private SearchPath(String path, boolean isClassPath) {
        this.path = path;
        this.isClassPath = isClassPath;
    }

    /** A path of the boot loader's, on which manifests mean nothing. */
    public static SearchPath plain(String path) {
        return new SearchPath(path, false);
    }

    /** A class path: an empty entry is the working directory, and {@code Class-Path} and {@code Multi-Release} count. */
    public static SearchPath classPath(String path) {
        return new SearchPath(path, true);
    }

    public @Nullable FoundClass find(String className) {
        // No class has such a name, and as a path it could lead out of a directory.
        if (className.indexOf('.') >= 0 || className.startsWith("/")) {
            return null;
        }
        for (Entry entry : entries()) {
            try (InputStream in = open(entry, className.concat(".class"))) {
                if (in != null) {
                    return new FoundClass(in.readAllBytes(), entry.file.getPath(), false);
                }
            } catch (IOException e) {
                throw new BadClassException(
                        NoClassDefFoundError.class, className + " cannot be read from " + entry.file + ": " + e);
            }
        }
        return null;
    }

    private static @Nullable InputStream open(Entry entry, String fileName) throws IOException {
        JarFile jar = entry.jar;
        if (jar == null) {
            File file = new File(entry.file, fileName);
            return file.isFile() ? new FileInputStream(file) : null;
        }
        JarEntry member = jar.getJarEntry(fileName);
        return member == null ? null : jar.getInputStream(member);
    }

    private synchronized List<Entry> entries() {
        if (entries == null) {
            List<Entry> opened = new ArrayList<>();
            Set<File> seen = new HashSet<>();
            for (String name : path.split(File.pathSeparator, -1)) {
                if (isClassPath || !name.isEmpty()) {
                    add(new File(name).getAbsoluteFile(), opened, seen);
                }
            }
            entries = opened;
        }
        return entries;
    }

    private void add(File file, List<Entry> opened, Set<File> seen) {
        if (!seen.add(file)) {
            return;
        }
        if (file.isDirectory()) {
            opened.add(new Entry(file, null));
            return;
        }
        try {
            Runtime.Version release = isClassPath ? JarFile.runtimeVersion() : JarFile.baseVersion();
            JarFile jar = new JarFile(file, false, ZipFile.OPEN_READ, release);
            opened.add(new Entry(file, jar));
            for (File linked : isClassPath ? linkedFrom(file, jar.getManifest()) : List.<File>of()) {
                add(linked, opened, seen);
            }
        } catch (IOException | URISyntaxException _) {
            // Skipped.
        }
    }

    private static List<File> linkedFrom(File jar, @Nullable Manifest manifest) throws URISyntaxException {
        String links = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        List<File> files = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(links == null ? "" : links); words.hasMoreTokens(); ) {
            URI link = jar.toURI().resolve(new URI(words.nextToken()));
            if ("file".equalsIgnoreCase(link.getScheme()) && link.getPath() != null) {
                files.add(new File(link.getPath()));
            }
        }
        return files;
    }

    @Override
    public synchronized void close() {
        List<Entry> opened = entries == null ? List.of() : entries;
        entries = List.of();
        try {
            for (Entry entry : opened) {
                if (entry.jar != null) {
                    entry.jar.close();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
