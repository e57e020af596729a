package vm.tests;

import static java.util.stream.Collectors.toMap;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.FieldModel;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.AccessFlag;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that keep Tenon's parts swappable, checked on the jars that {@code bin/tenon} runs. */
class ModuleRulesTest {
    private static final Set<String> FRAME = Set.of("vm.kernel", "vm.launcher");
    private static final Map<String, ModuleReference> MODULES =
            ModuleFinder.of(Project.ROOT.resolve("vm.launcher/target/lib")).findAll().stream()
                    .filter(module -> module.descriptor().name().startsWith("vm."))
                    .collect(toMap(module -> module.descriptor().name(), module -> module));

    static Stream<Named<ModuleReference>> modules() {
        return MODULES.entrySet().stream().map(entry -> Named.of(entry.getKey(), entry.getValue()));
    }

    @Test
    void eachSpiHasAPlugin() {
        for (String service : MODULES.get("vm.kernel").descriptor().uses()) {
            assertTrue(
                    MODULES.values().stream()
                            .flatMap(module -> module.descriptor().provides().stream())
                            .anyMatch(provides -> provides.service().equals(service)),
                    service);
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void needsNoPluginAndOnlyTheLauncherNeedsTheKernel(ModuleReference module) {
        ModuleDescriptor descriptor = module.descriptor();
        assertFalse(descriptor.isAutomatic());
        for (ModuleDescriptor.Requires requires : descriptor.requires()) {
            ModuleReference needed = MODULES.get(requires.name());
            assertTrue(needed == null || needed.descriptor().provides().isEmpty(), requires + " is a plugin");
            assertTrue(FRAME.contains(descriptor.name()) || !FRAME.contains(requires.name()), requires.name());
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void keepsItsPackagesUnderItsName(ModuleReference module) {
        for (String name : module.descriptor().packages()) {
            assertTrue((name + ".").startsWith(module.descriptor().name() + "."), name);
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void providesTheSameOnAClassPath(ModuleReference module) throws IOException {
        try (ModuleReader reader = module.open()) {
            for (ModuleDescriptor.Provides provides : module.descriptor().provides()) {
                String file =
                        new String(read(reader, "META-INF/services/" + provides.service()), StandardCharsets.UTF_8);
                assertEquals(
                        Set.copyOf(provides.providers()),
                        Set.copyOf(file.lines().toList()));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void hasNoStaticVariables(ModuleReference module) throws IOException {
        List<String> variables = new ArrayList<>();
        try (ModuleReader reader = module.open();
                Stream<String> files = reader.list()) {
            for (String file : files.filter(name -> name.endsWith(".class")).toList()) {
                for (FieldModel field : ClassFile.of().parse(read(reader, file)).fields()) {
                    if (field.flags().has(AccessFlag.STATIC) && !field.flags().has(AccessFlag.FINAL)) {
                        variables.add(file + ": " + field.fieldName());
                    }
                }
            }
        }
        assertEquals(List.of(), variables, "VMs that share a process must share no state");
    }

    private static byte[] read(ModuleReader reader, String file) throws IOException {
        try (InputStream in = reader.open(file).orElseThrow(() -> new AssertionError(file + " is missing"))) {
            return in.readAllBytes();
        }
    }
}
