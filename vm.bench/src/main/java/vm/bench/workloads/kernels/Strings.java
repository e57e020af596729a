package vm.bench.workloads.kernels;

import java.util.Locale;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Building, searching, splitting and comparing strings, one in eight of them not Latin-1. */
public final class Strings implements Workload {
    private static final int LINES = 8_000;
    private static final int FIELDS = 6;

    private final String[] words = new Rng(8).words(500);

    @Override
    public long run() {
        Rng rng = new Rng(80);
        long sum = 0;
        String previous = "";
        for (int i = 0; i < LINES; i++) {
            String line = line(rng, i % 8 == 0 ? "\u20ac" : "$");
            sum = Checksum.mix(sum, parse(line));
            sum += Integer.signum(line.compareTo(previous)) + line.indexOf("ab");
            sum += line.replace('=', ':').toUpperCase(Locale.ROOT).hashCode();
            sum += new StringBuilder(line).reverse().charAt(3);
            previous = line;
        }
        return sum;
    }

    private String line(Rng rng, String currency) {
        StringBuilder line = new StringBuilder();
        for (int field = 0; field < FIELDS; field++) {
            line.append(words[rng.next(words.length)]).append('=');
            line.append(rng.next(100_000)).append(currency).append(';');
        }
        return line.toString();
    }

    private static long parse(String line) {
        long sum = 0;
        for (String field : line.split(";", 0)) {
            int equals = field.indexOf('=');
            sum += field.substring(0, equals).hashCode();
            sum += Integer.parseInt(field.substring(equals + 1, field.length() - 1));
        }
        return sum;
    }
}
