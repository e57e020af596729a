package vm.testkit.collectors;

import java.util.List;
import java.util.Set;
import vm.api.gc.Barriers;
import vm.api.gc.Collector;
import vm.api.gc.CollectorProvider;
import vm.api.gc.World;
import vm.api.memory.Memory;
import vm.api.plugin.Option;
import vm.gc.toolkit.GcOptions;
import vm.gc.toolkit.trace.Evacuation;
import vm.gc.toolkit.trace.Evacuator;

/** {@code --gc=scrambling}: references in the heap are scrambled, so code that skips a barrier fails at once. */
public final class ScramblingProvider implements CollectorProvider {
    /** Each is the other's inverse modulo 2^32, and multiplying keeps null as 0. */
    private static final int SCRAMBLE = 0x9E3779B1;

    private static final int UNSCRAMBLE = 0x0E8B2F51;

    @Override
    public String name() {
        return "scrambling";
    }

    @Override
    public String description() {
        return "For tests: scrambles stored references behind load and store barriers";
    }

    @Override
    public List<Option<?>> options() {
        return GcOptions.ALL;
    }

    @Override
    public Collector create(World world) {
        return new Scrambling(world);
    }

    private static final class Scrambling extends CopyingCollector {
        private final Barriers barriers = new Scrambler();

        Scrambling(World world) {
            super(world);
        }

        @Override
        public Barriers barriers() {
            return barriers;
        }

        @Override
        Evacuator newEvacuator(Evacuation evacuation) {
            return new Evacuator(evacuation, small) {
                @Override
                protected int load(long slot) {
                    return super.load(slot) * UNSCRAMBLE;
                }

                @Override
                protected void store(long slot, int ref) {
                    super.store(slot, ref * SCRAMBLE);
                }
            };
        }
    }

    private record Scrambler() implements Barriers {
        @Override
        public Set<Need> needs() {
            return Set.of(Need.LOAD, Need.STORE);
        }

        @Override
        public int load(int holder, long slot) {
            return Memory.getInt(slot) * UNSCRAMBLE;
        }

        @Override
        public void store(int holder, long slot, int value) {
            Memory.putInt(slot, value * SCRAMBLE);
        }

        @Override
        public int compareAndExchange(int holder, long slot, int expected, int value) {
            return Memory.compareAndExchangeInt(slot, expected * SCRAMBLE, value * SCRAMBLE) * UNSCRAMBLE;
        }
    }
}
