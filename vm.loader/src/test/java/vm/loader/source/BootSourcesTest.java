package vm.loader.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vm.api.GuestEnvironment;
import vm.api.runtime.Modules;

final class BootSourcesTest {
    private final Modules modules = mock(Modules.class);

    @Test
    void servesJavaBaseAloneUntilModulesAreDefined() {
        try (BootSources sources = sources(Map.of())) {
            assertTrue(Objects.requireNonNull(sources.find("java/lang/Object", null))
                    .trusted());
            assertNull(sources.find("java/util/logging/Logger", null));

            when(modules.isReady()).thenReturn(true);
            when(modules.bootModuleOf("java/util/logging")).thenReturn("java.logging");
            assertNotNull(sources.find("java/util/logging/Logger", null));
            assertNull(sources.find("java/sql/Date", null));
            assertEquals("jrt:/java.logging", sources.packageLocation("java/util/logging"));
            assertEquals(Set.of("java/lang", "java/util/logging"), Set.copyOf(sources.packages()));
        }
    }

    @Test
    void putsPatchesBeforeTheImageAndAppendsOutsideModules(@TempDir Path folder) throws IOException {
        Path jar = jar(folder.resolve("extra.jar"), "", "java/lang/Void.class", "a/B.class");
        when(modules.isReady()).thenReturn(true);
        when(modules.bootModuleOf("java/lang")).thenReturn("java.base");
        try (BootSources patched = sources(Map.of("jdk.module.patch.0", "java.base=" + jar));
                BootSources appended = sources(Map.of("jdk.boot.class.path.append", "missing.jar:" + jar))) {
            assertEquals("java/lang/Void.class", text(patched.find("java/lang/Void", null)));
            assertNull(patched.find("a/B", null));
            assertTrue(Objects.requireNonNull(appended.find("java/lang/Void", null))
                    .trusted());
            assertEquals("a/B.class", text(appended.find("a/B", null)));
            assertEquals(jar.toString(), appended.packageLocation("a"));
        }
    }

    @Test
    void followsManifestsOnAClassPath(@TempDir Path folder) throws IOException {
        Path main = jar(folder.resolve("main.jar"), "Class-Path: lib.jar main.jar\n");
        jar(folder.resolve("lib.jar"), "Multi-Release: true\n", "A.class", "META-INF/versions/11/A.class");
        try (SearchPath path = SearchPath.classPath(main.toString())) {
            assertEquals("META-INF/versions/11/A.class", text(path.find("A")));
        }
    }

    @Test
    void staysInsideADirectory(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Outside.class"), "");
        try (SearchPath path = SearchPath.classPath(
                Files.createDirectory(folder.resolve("inner")).toString())) {
            assertNull(path.find("../Outside"));
        }
    }

    /** Each entry holds its own name. */
    private static Path jar(Path file, String manifest, String... entries) throws IOException {
        InputStream text = new ByteArrayInputStream(("Manifest-Version: 1.0\n" + manifest).getBytes(UTF_8));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(file), new Manifest(text))) {
            for (String entry : entries) {
                out.putNextEntry(new JarEntry(entry));
                out.write(entry.getBytes(UTF_8));
            }
        }
        return file;
    }

    private static String text(@Nullable FoundClass found) {
        assertFalse(Objects.requireNonNull(found).trusted());
        return new String(found.bytes(), UTF_8);
    }

    private BootSources sources(Map<String, String> properties) {
        Path home = Path.of(System.getProperty("java.home"));
        OutputStream nowhere = OutputStream.nullOutputStream();
        return new BootSources(
                new GuestEnvironment(
                        home,
                        properties,
                        List.of(),
                        List.of(),
                        false,
                        InputStream.nullInputStream(),
                        nowhere,
                        nowhere,
                        false),
                modules);
    }
}
