package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/**
 * An LRU cache of about 50 MB that lives across rounds and keeps changing: young objects are
 * stored into old ones, survive for a while and die old.
 */
public final class LruCache implements Workload {
    private static final int CAPACITY = 250_000;
    private static final int KEYS = 2 * CAPACITY;
    private static final int PAYLOAD_INTS = 36;
    private static final int OPERATIONS = 900_000;

    private static final class Entry {
        final int key;
        int[] payload;
        Entry older = this;
        Entry newer = this;

        Entry(int key, int[] payload) {
            this.key = key;
            this.payload = payload;
        }
    }

    private final Entry[] byKey = new Entry[KEYS];
    /** Sentinel of the circular recency list; its {@code newer} is the eldest entry. */
    private final Entry ring = new Entry(-1, new int[0]);

    private int size;
    /** Moves the keys from call to call, so that the cache never settles. */
    private int offset;

    @Override
    public void setUp() {
        for (int i = 0; i < CAPACITY; i++) {
            lookUp(2 * i);
        }
    }

    @Override
    public long run() {
        Rng rng = new Rng(5);
        offset = (offset + 104_729) % KEYS;
        long sum = 0;
        for (int i = 0; i < OPERATIONS; i++) {
            int draw = rng.next(KEYS);
            int key = (draw + offset) % KEYS;
            Entry entry = lookUp(key);
            // Hit or miss, a correct payload cancels the key, so the cache's state does not show.
            sum = 31 * sum + draw + (entry.payload[key % PAYLOAD_INTS] - key);
            if (i % 4 == 0) {
                entry.payload = load(key);
            }
        }
        return Checksum.mix(sum, size);
    }

    private Entry lookUp(int key) {
        Entry entry = byKey[key];
        if (entry != null) {
            unlink(entry);
        } else {
            if (size == CAPACITY) {
                evictEldest();
            }
            entry = new Entry(key, load(key));
            byKey[key] = entry;
            size++;
        }
        entry.older = ring.older;
        entry.newer = ring;
        ring.older.newer = entry;
        ring.older = entry;
        return entry;
    }

    private void evictEldest() {
        Entry eldest = ring.newer;
        unlink(eldest);
        byKey[eldest.key] = null;
        size--;
    }

    private static void unlink(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
        entry.older = entry;
        entry.newer = entry;
    }

    private static int[] load(int key) {
        int[] payload = new int[PAYLOAD_INTS];
        payload[key % PAYLOAD_INTS] = key;
        return payload;
    }
}
