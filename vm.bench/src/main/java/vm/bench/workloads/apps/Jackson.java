package vm.bench.workloads.apps;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Jackson databind round trips between objects, bytes, trees and text. */
public final class Jackson implements Workload {
    private static final int INVOICES = 700;

    public enum Status {
        DRAFT,
        SENT,
        PAID
    }

    public record Item(String product, int quantity, double price) {}

    /** Bound through accessors. */
    public static final class Customer {
        private String name = "";
        private boolean active;

        public String getName() {
            return name;
        }

        public void setName(String name) {
            this.name = name;
        }

        public boolean isActive() {
            return active;
        }

        public void setActive(boolean active) {
            this.active = active;
        }
    }

    /** Bound through fields. */
    public static final class Invoice {
        public long id;
        public Status status = Status.DRAFT;
        public Customer customer = new Customer();
        public List<Item> items = new ArrayList<>();
        public Map<String, String> notes = new TreeMap<>();
    }

    private final List<Invoice> invoices = new ArrayList<>();
    private @Nullable ObjectMapper mapper;

    @Override
    public void setUp() {
        Rng rng = new Rng(16);
        String[] words = rng.words(200);
        for (int id = 0; id < INVOICES; id++) {
            Invoice invoice = new Invoice();
            invoice.id = 1_000_000_007L * id;
            invoice.status = Status.values()[rng.next(3)];
            invoice.customer.setName(words[rng.next(words.length)] + " \"M\u00fcller\"");
            invoice.customer.setActive(rng.next(2) == 0);
            for (int left = 1 + rng.next(6); left > 0; left--) {
                invoice.items.add(new Item(words[rng.next(words.length)], rng.next(20), rng.next(4_000) / 4.0));
                invoice.notes.put(words[rng.next(words.length)], words[rng.next(words.length)]);
            }
            invoices.add(invoice);
        }
    }

    @Override
    public long run() throws IOException {
        if (mapper == null) {
            // Sorted, because reflection returns members in an order of the VM's choosing.
            mapper = JsonMapper.builder()
                    .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                    .build();
        }
        long sum = 0;
        for (Invoice invoice : invoices) {
            Invoice copy = mapper.readValue(mapper.writeValueAsBytes(invoice), Invoice.class);
            String text = mapper.writeValueAsString(copy);
            JsonNode tree = mapper.readTree(text);
            sum = Checksum.mix(
                    sum, text.hashCode() + tree.at("/items/0/quantity").asLong());
        }
        return sum;
    }
}
