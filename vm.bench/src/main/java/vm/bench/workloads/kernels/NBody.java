package vm.bench.workloads.kernels;

import vm.bench.workloads.Checksum;
import vm.bench.workloads.Rng;
import vm.bench.workloads.Workload;

/** A gravity simulation: arithmetic on double fields. */
public final class NBody implements Workload {
    private static final int BODIES = 8;
    private static final int STEPS = 130_000;
    private static final double DT = 0.001;
    private static final double SOFTENING = 0.01;

    private static final class Body {
        final double mass;
        double x, y, z;
        double vx, vy, vz;

        Body(Rng rng) {
            mass = 1 + rng.next(100) / 100.0;
            x = rng.next(1000) / 100.0;
            y = rng.next(1000) / 100.0;
            z = rng.next(1000) / 100.0;
        }
    }

    @Override
    public long run() {
        Rng rng = new Rng(3);
        Body[] bodies = new Body[BODIES];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body(rng);
        }
        for (int step = 0; step < STEPS; step++) {
            advance(bodies);
        }
        long sum = 0;
        for (Body body : bodies) {
            sum = Checksum.mix(sum, Double.doubleToLongBits(body.x + body.y + body.z));
        }
        return sum;
    }

    private static void advance(Body[] bodies) {
        for (int i = 0; i < bodies.length; i++) {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.length; j++) {
                Body b = bodies[j];
                double dx = a.x - b.x;
                double dy = a.y - b.y;
                double dz = a.z - b.z;
                double squared = dx * dx + dy * dy + dz * dz + SOFTENING;
                double pull = DT / (squared * Math.sqrt(squared));
                a.vx -= dx * b.mass * pull;
                a.vy -= dy * b.mass * pull;
                a.vz -= dz * b.mass * pull;
                b.vx += dx * a.mass * pull;
                b.vy += dy * a.mass * pull;
                b.vz += dz * a.mass * pull;
            }
        }
        for (Body body : bodies) {
            body.x += DT * body.vx;
            body.y += DT * body.vy;
            body.z += DT * body.vz;
        }
    }
}
