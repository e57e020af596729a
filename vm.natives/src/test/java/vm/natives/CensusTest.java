package vm.natives;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import vm.api.GuestEnvironment;
import vm.api.Vm;
import vm.api.model.GuestClass;
import vm.api.model.GuestMethod;
import vm.api.model.Kind;
import vm.api.natives.Natives;
import vm.api.plugin.Options;
import vm.api.runtime.GuestThread;

/** Each native of the covered modules is either bound or listed as absent in the manual, whose counts are right. */
class CensusTest {
    private static final List<String> MODULES =
            List.of("java.base", "jdk.unsupported", "jdk.net", "java.management", "jdk.management", "java.prefs");
    private static final Path MANUAL = Path.of("../docs/compatibility.md");
    /** A row of the table of absent natives: a class, then a reason after its methods or the word "all". */
    private static final Pattern ABSENT_ROW = Pattern.compile("(?m)^\\| `([\\w.$]+)` \\| (all|`[^|]+`) \\| \\w.* \\|$");

    private static final List<Entry> CENSUS = new ArrayList<>();

    private record Entry(String module, String className, String name, boolean isBound) {}

    private record Absence(String className, String methods) {
        boolean covers(Entry entry) {
            return entry.className.equals(className)
                    && (methods.equals("all") || methods.contains('`' + entry.name + '`'));
        }
    }

    @BeforeAll
    static void takeCensus() throws IOException {
        Vm vm = mock(Vm.class, RETURNS_DEEP_STUBS);
        OutputStream nowhere = OutputStream.nullOutputStream();
        when(vm.options()).thenReturn(new Options(Map.of()));
        when(vm.plugins()).thenReturn(List.of());
        when(vm.environment())
                .thenReturn(new GuestEnvironment(
                        Path.of(""),
                        Map.of(),
                        List.of(),
                        List.of(),
                        false,
                        InputStream.nullInputStream(),
                        nowhere,
                        nowhere,
                        false));
        GuestThread thread = mock(GuestThread.class, RETURNS_DEEP_STUBS);
        try (Natives natives = new HostNativesProvider().create(vm)) {
            for (String module : MODULES) {
                for (ClassModel type : classesWithNatives(module)) {
                    String className = type.thisClass().asInternalName();
                    GuestClass owner = mock(GuestClass.class, RETURNS_DEEP_STUBS);
                    when(owner.name()).thenReturn(className);
                    when(owner.javaName()).thenReturn(className.replace('/', '.'));
                    when(owner.namespace().isBoot()).thenReturn(true);
                    for (MethodModel method : nativesOf(type).toList()) {
                        boolean isBound =
                                isLinkedByKernel(method) || natives.bind(thread, guest(owner, method)) != null;
                        CENSUS.add(new Entry(
                                module, owner.javaName(), method.methodName().stringValue(), isBound));
                    }
                }
            }
        }
    }

    @Test
    void eachNativeIsEitherBoundOrKnowinglyAbsent() throws IOException {
        List<Absence> absences = absences();
        List<Entry> wrong = CENSUS.stream()
                .filter(entry -> entry.isBound == absences.stream().anyMatch(absence -> absence.covers(entry)))
                .toList();
        assertEquals(List.of(), wrong, "natives that are missing but not listed, or listed but bound");
    }

    @Test
    void theManualCountsThem() throws IOException {
        String manual = Files.readString(MANUAL);
        List<String> missingRows = new ArrayList<>();
        for (String module : MODULES) {
            List<Entry> declared =
                    CENSUS.stream().filter(entry -> entry.module.equals(module)).toList();
            long bound = declared.stream().filter(Entry::isBound).count();
            String row = "| %s | %d | %d | %d |".formatted(module, declared.size(), bound, declared.size() - bound);
            if (!manual.contains(row)) {
                missingRows.add(row);
            }
        }
        assertTrue(missingRows.isEmpty(), () -> MANUAL + " should say:\n" + String.join("\n", missingRows));
    }

    private static List<Absence> absences() throws IOException {
        Matcher rows = ABSENT_ROW.matcher(Files.readString(MANUAL));
        return rows.results()
                .map(row -> new Absence(row.group(1), row.group(2)))
                .toList();
    }

    /** The signature-polymorphic methods, of which only the way into C is missing. */
    private static boolean isLinkedByKernel(MethodModel method) {
        return method.flags().has(AccessFlag.VARARGS) && !method.methodName().equalsString("linkToNative");
    }

    private static GuestMethod guest(GuestClass owner, MethodModel model) {
        GuestMethod method = mock(GuestMethod.class, withSettings().stubOnly());
        when(method.owner()).thenReturn(owner);
        when(method.name()).thenReturn(model.methodName().stringValue());
        when(method.descriptor()).thenReturn(model.methodType().stringValue());
        when(method.resultKind())
                .thenReturn(Kind.of(model.methodTypeSymbol().returnType().descriptorString()));
        return method;
    }

    private static Stream<MethodModel> nativesOf(ClassModel type) {
        return type.methods().stream().filter(method -> method.flags().has(AccessFlag.NATIVE));
    }

    private static List<ClassModel> classesWithNatives(String module) throws IOException {
        try (Stream<Path> files =
                Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module))) {
            return files.filter(file -> file.toString().endsWith(".class"))
                    .map(CensusTest::parse)
                    .filter(type -> nativesOf(type).findAny().isPresent())
                    .toList();
        }
    }

    private static ClassModel parse(Path file) {
        try {
            return ClassFile.of().parse(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
