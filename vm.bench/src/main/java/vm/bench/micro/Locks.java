package vm.bench.micro;

import java.util.concurrent.locks.ReentrantLock;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;

/** Taking and releasing a lock. */
@State(Scope.Benchmark)
public class Locks {
    final ReentrantLock lock = new ReentrantLock();
    int count;

    @Benchmark
    public synchronized int uncontendedMonitor() {
        return count++;
    }

    @Benchmark
    @Threads(2)
    public synchronized int contendedMonitor() {
        return count++;
    }

    @Benchmark
    public int reentrantLock() {
        lock.lock();
        try {
            return count++;
        } finally {
            lock.unlock();
        }
    }
}
