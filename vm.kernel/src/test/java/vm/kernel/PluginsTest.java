package vm.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import vm.api.engine.CompilerProvider;
import vm.api.engine.EngineProvider;
import vm.api.gc.CollectorProvider;
import vm.api.loading.ClassLoadingProvider;
import vm.api.natives.NativesProvider;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.Option;
import vm.api.plugin.Plugin;
import vm.kernel.boot.Assembly;

class PluginsTest {
    private static final Option<Integer> AGE = Option.integer("gc.age", 3, 0, 15, "");

    private final Plugin simple = plugin(CollectorProvider.class, "simple", 0);
    private final Plugin clever = plugin(CollectorProvider.class, "clever", 10, AGE);
    private final Plugins plugins = Plugins.of(
            simple,
            clever,
            plugin(EngineProvider.class, "engine", 0),
            plugin(ClassLoadingProvider.class, "loader", 0),
            plugin(NativesProvider.class, "natives", 0));
    private final Tenon.Builder builder = Tenon.builder(plugins);

    @Test
    void theDefaultHasTheHighestPriorityAndNamesTakeAnyCase() {
        assertSame(clever, builder.assemble().collector());
        assertSame(simple, builder.set("GC", " Simple ").assemble().collector());
    }

    @Test
    void aCompilerIsOptional() {
        assertNull(builder.assemble().compiler());
        Plugin compiler = plugin(CompilerProvider.class, "quick", 0);
        assertSame(compiler, builder.use(compiler).assemble().compiler());
        assertNull(builder.set("compiler", "NONE").assemble().compiler());
    }

    @Test
    void anInstanceReplacesThePluginOfItsName() {
        Plugin mine = plugin(CollectorProvider.class, "clever", -1);
        assertSame(mine, builder.use(mine).assemble().collector());
    }

    @Test
    void optionsOfAPluginThatIsNotChosenAreStillValid() {
        Assembly assembly = builder.set("gc", "simple").set("GC.Age", "7").assemble();
        assertEquals(Map.of("gc", "simple", "gc.age", "7"), assembly.options().values());
    }

    @Test
    void aMistakeIsNamedWithTheChoices() {
        assertEquals("Unknown gc 'g1'; the choices are clever, simple", mistake(() -> builder.set("gc", "g1")));
        assertEquals(
                "Bad value '16' for gc.age: expected a whole number from 0 to 15",
                mistake(() -> builder.set("gc.age", "16")));
        assertEquals(
                "Unknown option 'gc.ag'; the choices are gc, engine, compiler, loader, natives, gc.age",
                mistake(() -> builder.set("gc.ag", "1")).replaceFirst(", gc.stress.*", ""));
        assertEquals(
                "No engine plugin is present: put a jar that provides vm.api.engine.EngineProvider on the module path,"
                        + " class path or plugin path",
                mistake(Tenon.builder(Plugins.of(simple))::assemble));
    }

    @Test
    void contradictionsAreRefused() {
        assertThrows(ConfigurationException.class, builder.set("heap.min", "2g").set("heap.max", "1g")::assemble);
        Plugin other = plugin(CollectorProvider.class, "other", 0, Option.toggle("gc.age", true, ""));
        assertThrows(ConfigurationException.class, () -> Plugins.of(clever, other));
    }

    private static String mistake(Executable action) {
        return assertThrows(ConfigurationException.class, action).getMessage();
    }

    private static Plugin plugin(Class<? extends Plugin> service, String name, int priority, Option<?>... options) {
        Plugin plugin = mock(service);
        when(plugin.name()).thenReturn(name);
        when(plugin.priority()).thenReturn(priority);
        when(plugin.options()).thenReturn(List.of(options));
        return plugin;
    }
}
