package vm.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other languages and large libraries, fetched from Maven Central, behave on Tenon as they do on stock java. */
@Tag("long")
class EcosystemTest {
    private static final Path SOURCES = Project.ROOT.resolve("vm.tests/src/test/ecosystem");

    @TempDir
    Path scratch;

    @Test
    void groovyScript() throws Exception {
        compare(fetch("groovy"), "groovy.ui.GroovyMain", source("orders.groovy"));
    }

    @Test
    void rubyScript() throws Exception {
        compare(fetch("jruby"), "org.jruby.main.Main", source("words.rb"));
    }

    @Test
    void kotlinCoroutines() throws Exception {
        String libraries = fetch("kotlin");
        succeed(Command.JAVA
                .with("-cp", libraries, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib", "-no-reflect")
                .with("-cp", libraries, "-d", ".", source("Pipeline.kt")));
        compare(libraries, "PipelineKt");
    }

    @Test
    void scalaProgram() throws Exception {
        String libraries = fetch("scala");
        succeed(Command.JAVA.with("-cp", libraries, "scala.tools.nsc.Main", "-usejavacp", source("Expressions.scala")));
        compare(libraries, "Expressions");
    }

    @Test
    void embeddedJetty() throws Exception {
        String libraries = fetch("jetty");
        JdkTools.run("javac", "-cp", libraries, "-d", scratch, source("EchoServer.java"));
        compare(libraries, "EchoServer");
    }

    @Test
    void javacWritesTheSameClassFiles() throws Exception {
        List<Path> expected = compileApi(Command.JAVA, "expected");
        List<Path> actual = compileApi(Command.TENON, "actual");
        assertFalse(expected.isEmpty());
        assertEquals(expected, actual);
        for (Path file : expected) {
            assertArrayEquals(
                    Files.readAllBytes(scratch.resolve("expected").resolve(file)),
                    Files.readAllBytes(scratch.resolve("actual").resolve(file)),
                    file.toString());
        }
    }

    /** Returns the class files, relative to the folder. */
    private List<Path> compileApi(Command vm, String folder) throws Exception {
        Path jspecify = Path.of(NullMarked.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        succeed(vm.with("-m", "jdk.compiler/com.sun.tools.javac.Main", "-g", "-d", folder, "-p", jspecify.toString())
                .with("--add-exports=java.base/jdk.internal.misc=vm.api")
                .with(Project.files("vm.api/src/main/java", ".java").stream()
                        .map(Path::toString)
                        .toList()));
        Path root = scratch.resolve(folder);
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .sorted()
                    .toList();
        }
    }

    /** Returns the class path of a profile of the sources' pom. */
    private String fetch(String profile) throws IOException, InterruptedException {
        Path list = scratch.resolve("classpath.txt");
        succeed(Command.of(Project.ROOT + "/bin/mvn", "-B", "-q", "-f", source("pom.xml"), "-P" + profile)
                .with("dependency:build-classpath", "-Dmdep.outputFile=" + list));
        return Files.readString(list).strip();
    }

    private void compare(String libraries, String... program) throws IOException, InterruptedException {
        List<String> classPath = List.of("-cp", "." + File.pathSeparator + libraries);
        Outcome expected = succeed(Command.JAVA.with(classPath).with(program));
        assertFalse(expected.out().isEmpty());
        Command.TENON.with(classPath).with(program).runIn(scratch).assertMatches(expected);
    }

    private Outcome succeed(Command command) throws IOException, InterruptedException {
        Outcome outcome = command.runIn(scratch);
        assertEquals(0, outcome.status(), () -> command + "\n" + outcome.out() + outcome.err());
        return outcome;
    }

    private static String source(String name) {
        return SOURCES.resolve(name).toString();
    }
}
