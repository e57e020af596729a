package vm.bench.workloads.kernels;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** Two threads sharing monitors and a ConcurrentHashMap. All updates commute. */
public final class Sync implements Workload {
    private static final int ACCOUNTS = 64;
    private static final int KEYS = 4_096;
    private static final int OPERATIONS = 300_000;

    private static final class Account {
        private long balance;

        synchronized void add(long amount) {
            balance += amount;
        }

        synchronized long balance() {
            return balance;
        }
    }

    private record Teller(Rng rng, Account[] accounts, Map<Integer, AtomicLong> counts) implements Runnable {
        @Override
        public void run() {
            for (int i = 0; i < OPERATIONS; i++) {
                transfer(rng.next(ACCOUNTS), rng.next(ACCOUNTS), i % 100);
                count(rng.next(KEYS));
            }
        }

        private void transfer(int from, int to, int amount) {
            synchronized (accounts[Math.min(from, to)]) {
                synchronized (accounts[Math.max(from, to)]) {
                    accounts[from].add(-amount);
                    accounts[to].add(amount);
                }
            }
        }

        private void count(Integer key) {
            AtomicLong count = counts.get(key);
            if (count == null) {
                counts.putIfAbsent(key, new AtomicLong());
                count = counts.get(key);
            }
            count.incrementAndGet();
        }
    }

    @Override
    public long run() throws InterruptedException {
        Account[] accounts = new Account[ACCOUNTS];
        for (int i = 0; i < accounts.length; i++) {
            accounts[i] = new Account();
        }
        Map<Integer, AtomicLong> counts = new ConcurrentHashMap<>();
        Thread other = new Thread(new Teller(new Rng(1), accounts, counts));
        other.start();
        new Teller(new Rng(2), accounts, counts).run();
        other.join();

        long sum = 0;
        for (Account account : accounts) {
            sum = Checksum.mix(sum, account.balance());
        }
        for (Map.Entry<Integer, AtomicLong> entry : counts.entrySet()) {
            sum += Checksum.mix(entry.getKey(), entry.getValue().get());
        }
        return sum;
    }
}
