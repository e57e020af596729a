package vm.testkit.collectors;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import vm.api.gc.Barriers;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.plugin.ConfigurationException;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;

/** {@code --gc=broken}: makes one {@link Mistake} on purpose, to show how the contract and the verifier report it. */
public final class BrokenProvider implements CollectorProvider {
    private static final String CHOICES = Arrays.toString(Mistake.values()).toLowerCase(Locale.ROOT);
    private static final Option<String> MISTAKE = Option.text("gc.mistake", "stale_fields", "One of " + CHOICES);

    @Override
    public String name() {
        return "broken";
    }

    @Override
    public String description() {
        return "For tests: makes a usual mistake on purpose";
    }

    @Override
    public List<Option<?>> options() {
        List<Option<?>> options = new ArrayList<>(GcOptions.ALL);
        options.add(MISTAKE);
        return options;
    }

    @Override
    public Collector create(World world) {
        String chosen = world.options().get(MISTAKE);
        Mistake mistake = Arrays.stream(Mistake.values())
                .filter(candidate -> candidate.name().equalsIgnoreCase(chosen))
                .findFirst()
                .orElseThrow(
                        () -> new ConfigurationException("Unknown gc.mistake '" + chosen + "': expected " + CHOICES));
        if (mistake != Mistake.NO_BARRIER) {
            return new BrokenCollector(world, mistake);
        }
        return new IncrementalCollector(world) {
            @Override
            public Barriers barriers() {
                return Barriers.NONE;
            }
        };
    }
}
